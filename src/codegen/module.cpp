#include "codegen/module.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "codegen/declarations.hpp"
#include "codegen/entry_points.hpp"
#include "codegen/require.hpp"

namespace secant::codegen {

Body::Body(const Target& target)
    : text(fmt::format("typedef u{0} Limb;\nenum {{ limb_bits = {0} }};\n", target.limb_bits)) {
    check(target);
}

void Body::add(const std::string& more) {
    for (const Kernel& kernel : find_kernels(more)) {
        require(std::ranges::count(kernels, kernel.name, &Kernel::name) == 0,
                "there are two kernels named " + kernel.name);
        kernels.push_back(kernel);
    }
    text += more;
}

std::string generated(const std::string& part, const std::string& text) {
    return fmt::format("#line 1 \"generated {0}\"\n// NOLINT{1}\n{2}// NOLINT{3}\n", part, "BEGIN", text, "END");
}

Body module_body(const Module& module, const Target& target, const FileReader& read) {
    Body body(target);
    Included included;
    const std::string kernels = expand_includes(module.file, read, included);
    const bool uses_fe = included.contains("field/fe.h");
    const bool inlined = module.inline_products && inlines_well(target);
    if (const auto* field = std::get_if<Field>(&module.algebra)) {
        body.text += generated("fields", declare_field(*field, "Fe", target, inlined));
        body.fields = {{"", "Fe", *field}};
    }
    if (const auto* curve = std::get_if<Curve>(&module.algebra)) {
        body.text += generated("fields", declare_curve(*curve, module.group, target, inlined, inlined && !uses_fe));
        if (included.contains("pairing/tower.h")) body.text += generated("pairing", declare_pairing(*curve, target));
        body.fields = {{"", "Fr", curve->scalar}};
        if (uses_fe) body.fields.push_back({"", module.group == Group::g1 ? "Fe" : "Fp", curve->base});
        if (uses_fe && module.group == Group::g2)
            body.fields.push_back({"", "Fe", curve->base, curve->group(Group::g2).field.u_squared});
    }
    body.add(kernels);
    return body;
}

std::string complete_source(const Body& body, const Target& target, const std::string& table, const FileReader& read) {
    using enum Language;
    const std::map<Language, std::string> preludes{
        {cpp, "cpp"}, {cuda, "cuda"}, {opencl, "opencl"}, {hip, "hip"}, {metal, "metal"}};
    return expand_includes("codegen/prelude/" + preludes.at(target.language) + ".h", read) + body.text +
           generated("entry points", entry_points(body.kernels, target.language, table));
}

std::string entry_table_name(const std::string& module, Assembly assembly) {
    return "entries_" + module + (assembly == Assembly::x86 ? "_adx" : "_portable");
}

std::string module_source(const Module& module, const Target& target, const FileReader& read) {
    Body body = module_body(module, target, read);
    // One program holds many C++ modules, which give the same names to different types.
    if (target.language == Language::cpp) body.text = "namespace {\n" + body.text + "}\n";
    if (module.in_quads && target.language == Language::cuda) {
        Included prelude{"codegen/prelude/cuda.h"};
        body.text = expand_includes("codegen/prelude/quads.h", read, prelude) + body.text;
    }
    return complete_source(body, target, entry_table_name(module.name, target.assembly), read);
}

}  // namespace secant::codegen
