// The files in which trusted setups come. Their points are only decoded from hex here.
#pragma once

#include <string>
#include <string_view>

#include "secant/kzg.h"

namespace secant::kzg {

/// Empty in a build that could not get it.
extern const std::string_view mainnet_text;

/// Messages begin with `origin`.
void parse_setup(std::string_view content, const std::string& origin, secant_kzg_points& points);
void read_setup(const std::string& path, secant_kzg_points& points);
void parse_mainnet(secant_kzg_points& points);

}  // namespace secant::kzg
