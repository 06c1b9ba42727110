// JSON from outside. The parser has no limits of its own, and of two members with one name it quietly keeps the last.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace secant::text {

/// Throws std::invalid_argument with the line and the cause.
inline nlohmann::json parse_json(std::string_view text) try {
    constexpr size_t deepest = 32, most_values = 1 << 20, longest_token = 1 << 20;
    size_t at = 0, values = 0, token_start = 0;
    const auto require = [&](bool holds, const char* cause, std::string_view subject = "") {
        if (!holds)
            throw std::invalid_argument("line " + std::to_string(1 + std::ranges::count(text.substr(0, at), '\n')) +
                                        ": " + cause + std::string(subject.substr(0, 80)));
    };
    std::vector<std::set<std::string>> names;  // one set for each list or object that is open
    for (bool quoted = false; at < text.size(); ++at) {
        const char c = text[at];
        require(c != '\0', "there is a zero byte; JSON must be UTF-8, not UTF-16");
        require(at - token_start <= longest_token, "a value is longer than the limit of 1 MiB");
        if (c == '"') quoted = !quoted;
        if (quoted && c == '\\') ++at;
        if (quoted || std::string_view("[]{},:").find(c) == std::string_view::npos) continue;
        const std::string_view token = text.substr(token_start, at - token_start);
        token_start = at + 1;
        const bool opens = c == '[' || c == '{', closes = c == ']' || c == '}';
        if (!opens && names.empty()) break;  // the parser says what is wrong
        if (opens) names.emplace_back();
        if (closes) names.pop_back();
        require(names.size() <= deepest, "lists and objects are nested deeper than the limit of 32");
        require(closes || ++values < most_values, "there are more names and values than the limit of 1048576");
        if (c != ':') continue;
        const auto name = nlohmann::json::parse(token, nullptr, false);
        if (!name.is_string()) break;
        require(names.back().insert(name.get<std::string>()).second, "an object has two members named ", name.dump());
    }
    return nlohmann::json::parse(text);
} catch (const nlohmann::json::exception& error) {
    throw std::invalid_argument(std::string(error.what()).substr(0, 300));  // it quotes a token, which may be a blob
}

}  // namespace secant::text
