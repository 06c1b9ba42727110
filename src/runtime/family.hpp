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

    /// Null if it was not compiled in.
    const device::ModuleImage* find(std::string_view curve, codegen::Group group = codegen::Group::g1) const {
        for (const Member& member : members)
            if (member.curve == curve && member.group == group) return member.image;
        return nullptr;
    }

    std::string_view file;
    bool inline_products;
    std::span<const Member> members;
};

}  // namespace secant::runtime
