// The curves that calls can name: the built-in ones, and any file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "codegen/curve.hpp"

namespace secant::codegen {

struct NamedCurve : Curve {
    bool built_in;
    /// The name of a built-in curve, and else all of its numbers: what is made for one curve serves any of that name.
    std::string name;
};

std::vector<std::string> built_in_names();

/// A built-in curve by its name, or else the curve file at that path.
std::shared_ptr<const NamedCurve> open_curve(const std::string& name_or_path);

}  // namespace secant::codegen
