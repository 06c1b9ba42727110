#include "codegen/tokens.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>

namespace secant::codegen {
namespace {

enum class Kind { identifier, prose, other };

struct Token {
    Kind kind;
    std::string_view text;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word(char c) { return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

Token first_token(std::string_view text) {
    if (text.starts_with("//")) return {Kind::prose, text.substr(0, text.find('\n'))};
    if (text.starts_with("/*")) return {Kind::prose, text.substr(0, std::min(text.find("*/", 2), text.size()) + 2)};
    size_t end = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
        return {Kind::prose, text.substr(0, end + 1)};
    }
    if (!is_word(text[0])) return {Kind::other, text.substr(0, 1)};
    while (end < text.size() && is_word(text[end])) ++end;
    return {is_digit(text[0]) ? Kind::other : Kind::identifier, text.substr(0, end)};
}

std::string map_tokens(std::string_view text, Kind kind, const std::function<std::string(std::string_view)>& replace) {
    std::string result;
    while (!text.empty()) {
        const Token token = first_token(text);
        if (token.kind == kind)
            result += replace(token.text);
        else
            result += token.text;
        text.remove_prefix(token.text.size());
    }
    return result;
}

/// "fe" of fe_mul, FeInt and FE_DEGREE.
std::string first_word(std::string_view name) {
    const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
    size_t end = 1;
    while (end < name.size() && name[end] != '_' && !(is_upper(name[end]) && !is_upper(name[end - 1]))) ++end;
    return boost::to_lower_copy(std::string(name.substr(0, end)), std::locale::classic());
}

}  // namespace

void for_each_identifier(std::string_view text, const std::function<void(std::string_view)>& visit) {
    map_tokens(text, Kind::identifier, [&](std::string_view name) {
        visit(name);
        return "";
    });
}

std::string code_only(std::string_view text) {
    return map_tokens(text, Kind::prose, [](std::string_view) { return " "; });
}

std::string over_field(std::string_view text, const std::string& type) {
    const std::string prefix = boost::to_lower_copy(type, std::locale::classic());
    return map_tokens(text, Kind::identifier, [&](std::string_view name) {
        if (name == "Fe" || name == "FeInt") return type + std::string(name.substr(2));
        return name.starts_with("fe_") ? prefix + std::string(name.substr(2)) : std::string(name);
    });
}

std::string with_prefix(std::string_view text, const std::string& prefix) {
    constexpr std::array words{"fe",    "fp",  "fr",    "curve",  "affine",   "jacobian",
                               "point", "glv", "split", "window", "multiple", "fill"};
    return map_tokens(text, Kind::identifier, [&](std::string_view name) {
        return (std::ranges::count(words, first_word(name)) != 0 ? prefix : "") + std::string(name);
    });
}

}  // namespace secant::codegen
