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
    bool inline_products = false;  ///< of Fe; and of Fr, if the kernel file does not include field/fe.h
    Group group = Group::g1;       ///< on G2, Fe is Fp[u], and the products that may be inlined are those of Fp
    bool in_quads = false;         ///< for CUDA: see prelude/quads.h
};

/// What a source has between its prelude and its entry points.
struct Body {
    /// A generated field. Its type is `prefix` followed by `type`, which is Fe, Fp or Fr.
    struct NamedField {
        std::string prefix, type;
        Field field;
        Number u_squared = 0;  ///< if not 0, the type is that field's quadratic extension
    };

    /// Refuses a target that cannot work.
    explicit Body(const Target& target);
    /// Appends kernel text, and notes its kernels.
    void add(const std::string& more);

    std::string text;
    std::vector<Kernel> kernels;
    std::vector<NamedField> fields;
};

/// Marks a part that no person wrote, for compilers' messages and for linters.
std::string generated(const std::string& part, const std::string& text);

Body module_body(const Module& module, const Target& target, const FileReader& read);

/// `table` names the array of entry points in C++.
std::string complete_source(const Body& body, const Target& target, const std::string& table, const FileReader& read);

/// The name of the table of entry points in a module's C++ source.
std::string entry_table_name(const std::string& module, Assembly assembly);

std::string module_source(const Module& module, const Target& target, const FileReader& read);

}  // namespace secant::codegen
