// A module: a prelude, generated fields, kernel text and entry points, as one source that compiles alone.
#pragma once

#include <variant>

#include "codegen/curve.hpp"
#include "codegen/kernel_text.hpp"
#include "codegen/target.hpp"

namespace secant::codegen {

struct Module {
    std::string name;  ///< a C identifier
    std::string file;  ///< the kernel file, which includes what else it needs
    /// A curve gives the fields Fe and Fr, a lone field only Fe.
    std::variant<std::monostate, Field, Curve> algebra;
    bool inline_products = false;  ///< of Fe; and of Fr, if the kernel file does not include algebra/fe.h
    Group group = Group::g1;       ///< on G2, Fe is Fp[u], and the products that may be inlined are those of Fp
};

/// The name of the table of entry points in a module's C++ source.
std::string entry_table_name(const std::string& module, Assembly assembly);

std::string module_source(const Module& module, const Target& target, const FileReader& read);

}  // namespace secant::codegen
