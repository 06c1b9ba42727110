#include "codegen/wide/module.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "codegen/declarations.hpp"
#include "codegen/require.hpp"
#include "codegen/wide/field.hpp"

namespace secant::codegen {
namespace {

constexpr const char* warp_prelude = "device/cpu/meeting.h";

/// Products by the constants that define Fp2 and Fp12.
std::string declare_wide_products(const Curve& curve, const Included& included) {
    std::string text = "FN WideFp fp_twice(const WideFp& a) { return fp_add(a, a); }\n" +
                       declare_product(curve.base, "WideFp", "u_squared", curve.group(Group::g2).field.u_squared);
    if (!included.contains("pairing/tower.h")) return text;
    const Coordinate& xi = curve.required_pairing().xi;
    return text + declare_product(curve.base, "WideFp", "xi0", xi.c0) +
           declare_product(curve.base, "WideFp", "xi1", xi.c1);
}

/// Those that the wide files use, under the names of the module's own.
std::string declare_wide_fields(const Module& module, const Included& included) {
    if (const auto* field = std::get_if<Field>(&module.algebra)) return declare_wide_field(*field, "Fe");
    const auto& curve = std::get<Curve>(module.algebra);
    std::string text;
    if (included.contains("field/wide/fe.h"))
        text += module.group == Group::g1
                    ? declare_wide_field(curve.base, "Fe")
                    : declare_wide_field(curve.base, "Fp") + declare_wide_products(curve, included);
    if (included.contains("field/wide/fr.h")) text += declare_wide_field(curve.scalar, "Fr");
    return text;
}

/// The text of a file without that of the files which it includes, to stand in a class that hides their names.
std::string formulas_of(const std::string& path, const FileReader& read) {
    const FileReader nothing = [](const std::string&) { return ""; };
    Included included;
    return "#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wshadow\"\n" +
           expand_text(path, read(path), nothing, included) + "#pragma GCC diagnostic pop\n";
}

/// Makes each definition of the function a declaration, followed by the definition of `name`_scalar. Returns how many
/// there were.
size_t set_aside(std::string& text, const std::string& name) {
    std::string renamed = name;
    renamed.insert(renamed.find_last_not_of(')') + 1, "_scalar");
    const std::regex head("(FN|OUTLINE|KERNEL) [^(]*");
    size_t found = 0;
    for (size_t at = 0; (at = text.find(" " + name + "(", at)) != std::string::npos; ++at) {
        const size_t line = text.rfind('\n', at) + 1;
        if (!std::regex_match(text.substr(line, at - line), head)) continue;
        std::string declaration = text.substr(line, text.find('{', at) - line) + "; ";
        std::ranges::replace(declaration, '\n', ' ');
        text.replace(at + 1, name.size(), renamed).insert(line, declaration);
        at += declaration.size();
        ++found;
    }
    return found;
}

/// Carries out the lines `REPLACES(function);` and `FORMULAS_OF("file");` of a wide file. A function FIELD(name) is
/// that of every prime field; or, if it is generated, that of the coordinates' field.
std::string apply_directives(const std::string& path, std::string& scalar, const FileReader& read) {
    const std::regex replaces(R"(REPLACES\((FIELD\((\w+)\)|\w+)\);)"), formulas(R"re( *FORMULAS_OF\("(.*)"\);)re");
    std::istringstream lines(read(path));
    std::string text;
    size_t next_line = 2;
    for (std::string line; std::getline(lines, line); text += '\n', ++next_line) {
        std::smatch match;
        if (std::regex_match(line, match, formulas)) {
            text += formulas_of(match[1], read) + fmt::format("#line {} \"{}\"", next_line, path);
        } else if (std::regex_match(line, match, replaces)) {
            size_t found = set_aside(scalar, match[1]);
            if (found == 0 && match[2].matched)  // a generated one
                for (const char* prefix : {"fe_", "fp_"}) found += set_aside(scalar, prefix + match[2].str());
            require(found != 0, path + " replaces " + match[1].str() + ", which the kernel file does not define");
        } else {
            text += line;
        }
    }
    return text;
}

}  // namespace

std::string wide_entry_table_name(const std::string& module, VectorUnit unit) {
    return "entries_" + module + (unit == VectorUnit::ifma ? "_ifma" : "_twin");
}

bool runs_in_warps(const std::vector<std::string>& wide_files, const FileReader& read) {
    Included included;
    for (const std::string& file : wide_files) expand_includes(file, read, included);
    return included.contains(warp_prelude);
}

std::string wide_module_source(const Module& module, const std::vector<std::string>& wide_files, VectorUnit unit,
                               const FileReader& read) {
    const Target target{Language::cpp, unit == VectorUnit::ifma ? Assembly::x86 : Assembly::none, 64};
    Body body = module_body(module, target, read);
    Included included;
    expand_includes(module.file, read, included);
    std::string prelude = fmt::format("#define WIDE_HAS_IFMA {:d}\n", unit == VectorUnit::ifma) +
                          expand_includes("codegen/prelude/wide.h", read, included);
    if (runs_in_warps(wide_files, read)) prelude += expand_includes(warp_prelude, read, included);
    // GCC 12 refuses that pragma on some loops of a template.
    std::string wide = "#undef NO_UNROLL\n#define NO_UNROLL\n";
    const FileReader read_wide = [&](const std::string& path) { return apply_directives(path, body.text, read); };
    for (const std::string& file : wide_files) wide += expand_includes(file, read_wide, included);
    body.text = prelude + "namespace {\n" + body.text +
                generated("wide fields", declare_wide_fields(module, included)) + wide + "}\n";
    return complete_source(body, target, wide_entry_table_name(module.name, unit), read);
}

}  // namespace secant::codegen
