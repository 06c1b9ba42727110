// The curves that calls can name: the built-in ones, and any file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "codegen/curve.hpp"

namespace secant::curves {

struct Curve {
    std::string name;  ///< of a built-in curve; empty for any other
    codegen::Curve description;
};

std::vector<std::string> built_in_names();

/// A built-in curve by its name, or else the curve file at that path.
std::shared_ptr<const Curve> open(const std::string& name_or_path);

}  // namespace secant::curves
