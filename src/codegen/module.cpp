#include "codegen/module.hpp"

#include <fmt/format.h>

#include "codegen/declarations.hpp"
#include "codegen/entry_points.hpp"

namespace secant::codegen {
namespace {

const char* prelude_of(Language language) {
    return language == Language::cuda     ? "codegen/prelude/cuda.h"
           : language == Language::opencl ? "codegen/prelude/opencl.h"
                                          : "codegen/prelude/cpp.h";
}

std::string declarations(const Module& module, const Target& target, bool uses_fe) {
    // Inlined portable products take OpenCL compilers minutes.
    const bool inlined =
        module.inline_products && (target.assembly != Assembly::none || target.language == Language::cpp);
    std::string text = fmt::format("typedef u{0} Limb;\nenum {{ limb_bits = {0} }};\n", target.limb_bits);
    if (const auto* field = std::get_if<Field>(&module.algebra)) text += declare_field(*field, "Fe", target, inlined);
    if (const auto* curve = std::get_if<Curve>(&module.algebra))
        text += declare_curve(*curve, module.group, target, inlined, inlined && !uses_fe);
    return text;
}

/// Marks a part that no person wrote, for compilers' messages and for linters.
std::string generated(const std::string& part, const std::string& text) {
    return fmt::format("#line 1 \"generated {0}\"\n// NOLINT{1}\n{2}// NOLINT{3}\n", part, "BEGIN", text, "END");
}

}  // namespace

std::string entry_table_name(const std::string& module, Assembly assembly) {
    return "entries_" + module + (assembly == Assembly::x86 ? "_adx" : "_portable");
}

std::string module_source(const Module& module, const Target& target, const FileReader& read) {
    check(target);
    const bool is_cpp = target.language == Language::cpp;
    const std::string kernels = expand_includes(module.file, read);
    const bool uses_fe = kernels.find("\"algebra/fe.h\"") != std::string::npos;
    // One program holds many C++ modules, which give the same names to different types.
    return expand_includes(prelude_of(target.language), read) + (is_cpp ? "namespace {\n" : "") +
           generated("fields", declarations(module, target, uses_fe)) + kernels + (is_cpp ? "}\n" : "") +
           generated("entry points", entry_points(find_kernels(kernels), target.language,
                                                  entry_table_name(module.name, target.assembly)));
}

}  // namespace secant::codegen
