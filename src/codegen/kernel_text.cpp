#include "codegen/kernel_text.hpp"

#include <regex>
#include <sstream>

#include "codegen/require.hpp"
#include "codegen/tokens.hpp"

namespace secant::codegen {
namespace {

/// Not static: the child of a fork() could find the lock on a static variable held.
struct Grammar {
    std::regex head{R"((?:OCCUPANCY\(([^)]*)\)\s*)?KERNEL\s+void\s+(\w+)\s*\(([^)]*)\))"};
    std::regex lane{R"(\s*(const\s+)?Lane\s+\w+\s*)"};
    std::regex parameter{R"(\s*(?:const\s+(?=u))?((GLOBAL|SHARED)\s[\w\s]+\*|u32\b|u64\b)\s*(\w+)\s*)"};
};

Parameter parse_parameter(const std::regex& form, const std::string& text, const std::string& kernel) {
    std::smatch match;
    if (!std::regex_match(text, match, form))
        throw std::invalid_argument("kernel " + kernel + ": the parameter '" + text +
                                    "' is not a GLOBAL pointer, a SHARED pointer, a u32 or a u64");
    using enum Parameter::Kind;
    return {match[2] == "GLOBAL"   ? global
            : match[2] == "SHARED" ? shared
            : match[1] == "u32"    ? u32
                                   : u64,
            match[1], match[3]};
}

Kernel parse_kernel(const Grammar& grammar, const std::cmatch& head) {
    Kernel kernel{head[2], {}, head[1]};
    std::istringstream parameters(head[3]);
    std::string parameter;
    require(std::getline(parameters, parameter, ',') && std::regex_match(parameter, grammar.lane),
            "kernel " + kernel.name + ": the first parameter must be a Lane");
    while (std::getline(parameters, parameter, ','))
        kernel.parameters.push_back(parse_parameter(grammar.parameter, parameter, kernel.name));
    return kernel;
}

}  // namespace

std::string expand_text(const std::string& label, const std::string& text, const FileReader& read, Included& included) {
    static constexpr std::string_view include = "#include \"";
    std::istringstream lines(text);
    std::string out;
    size_t number = 1;
    const auto mark_line = [&] { out += "#line " + std::to_string(number) + " \"" + label + "\"\n"; };
    mark_line();
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.starts_with("#pragma once")) {
            included.insert(label);
            out += '\n';
        } else if (line.starts_with(include)) {
            out += expand_includes(line.substr(include.size(), line.find('"', include.size()) - include.size()), read,
                                   included);
            mark_line();
        } else {
            out += line + '\n';
        }
    }
    return out;
}

std::string expand_includes(const std::string& path, const FileReader& read, Included& included) {
    return included.contains(path) ? "" : expand_text(path, read(path), read, included);
}

std::string expand_includes(const std::string& path, const FileReader& read) {
    Included included;
    return expand_includes(path, read, included);
}

std::vector<Kernel> find_kernels(const std::string& text) {
    const Grammar grammar;
    constexpr size_t longest_head = 2048;  // std::regex takes stack for each character
    const std::string code = code_only(text);
    std::vector<Kernel> kernels;
    size_t done = 0;
    for_each_identifier(code, [&](std::string_view name) {
        const auto at = static_cast<size_t>(name.data() - code.data());
        if (at < done || (name != "KERNEL" && name != "OCCUPANCY")) return;
        const std::string_view rest = std::string_view(code).substr(at, longest_head);
        std::cmatch match;
        require(std::regex_search(rest.data(), rest.data() + rest.size(), match, grammar.head,
                                  std::regex_constants::match_continuous),
                "'" + std::string(rest.substr(0, std::min<size_t>(rest.find('\n'), 80))) +
                    "' is not of the form KERNEL void name(Lane lane, ...), in at most 2048 characters");
        kernels.push_back(parse_kernel(grammar, match));
        done = at + static_cast<size_t>(match.length());
    });
    return kernels;
}

std::string parameter_letters(const Kernel& kernel) {
    std::string letters;
    for (const Parameter& parameter : kernel.parameters)
        letters += parameter.type.starts_with("GLOBAL const ") ? 'r' : static_cast<char>(parameter.kind);
    return letters;
}

}  // namespace secant::codegen
