#include "codegen/kernel_text.hpp"

#include <regex>
#include <set>
#include <sstream>
#include <stdexcept>

namespace secant::codegen {
namespace {

void expand(const std::string& path, const FileReader& read, std::set<std::string>& seen, std::string& out) {
    if (seen.contains(path)) return;
    static constexpr std::string_view include = "#include \"";
    std::istringstream lines(read(path));
    size_t number = 1;
    const auto mark_line = [&] { out += "#line " + std::to_string(number) + " \"" + path + "\"\n"; };
    mark_line();
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.starts_with("#pragma once")) {
            seen.insert(path);
            out += '\n';
        } else if (line.starts_with(include)) {
            expand(line.substr(include.size(), line.find('"', include.size()) - include.size()), read, seen, out);
            mark_line();
        } else {
            out += line + '\n';
        }
    }
}

Parameter parse_parameter(const std::string& text, const std::string& kernel) {
    static const std::regex form(R"(\s*((GLOBAL|SHARED)\s[\w\s]+\*|u32|u64)\s*(\w+)\s*)");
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

}  // namespace

std::string expand_includes(const std::string& path, const FileReader& read) {
    std::set<std::string> seen;
    std::string text;
    expand(path, read, seen, text);
    return text;
}

std::vector<Kernel> find_kernels(const std::string& text) {
    static const std::regex head(R"(^[ \t]*(?:OCCUPANCY\(([^)]*)\)\s*)?KERNEL\s+void\s+(\w+)\s*\(([^)]*)\))",
                                 std::regex::multiline);
    static const std::regex lane(R"(\s*Lane\s+\w+\s*)");
    std::vector<Kernel> kernels;
    for (std::sregex_iterator match(text.begin(), text.end(), head), end; match != end; ++match) {
        Kernel kernel{(*match)[2], {}, (*match)[1]};
        std::istringstream parameters((*match)[3]);
        std::string parameter;
        if (!std::getline(parameters, parameter, ',') || !std::regex_match(parameter, lane))
            throw std::invalid_argument("kernel " + kernel.name + ": the first parameter must be a Lane");
        while (std::getline(parameters, parameter, ','))
            kernel.parameters.push_back(parse_parameter(parameter, kernel.name));
        kernels.push_back(kernel);
    }
    return kernels;
}

}  // namespace secant::codegen
