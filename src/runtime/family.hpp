// What secant_add_curve_modules() defines, as secant::modules::NAME.
#pragma once

#include "codegen/group.hpp"
#include "device/module.hpp"

namespace secant::runtime {

/// A kernel file, with its modules for the curves that were compiled into the library.
struct Family {
    struct Member {
        std::string_view curve;
        codegen::Group group;
        const device::ModuleImage* image;
    };

    std::string_view file;
    bool inline_products;
    std::span<const Member> members;
};

}  // namespace secant::runtime
