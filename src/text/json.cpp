#include "text/json.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <vector>

namespace secant::text {

nlohmann::json parse_json(std::string_view text) try {
    constexpr size_t deepest = 32, most_values = 1 << 20, longest_token = 1 << 20;
    size_t at = 0, values = 0, token_start = 0;
    const auto refuse = [&](const std::string& cause) {
        const auto line = 1 + std::count(text.begin(), text.begin() + at, '\n');
        throw std::invalid_argument("line " + std::to_string(line) + ": " + cause);
    };
    std::vector<std::set<std::string>> names;  // one set for each list or object that is open
    for (bool quoted = false; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\0') refuse("there is a zero byte; JSON must be UTF-8, not UTF-16");
        if (at - token_start > longest_token) refuse("a value is longer than the limit of 1 MiB");
        if (c == '"') quoted = !quoted;
        if (quoted && c == '\\') ++at;
        if (quoted || std::string_view("[]{},:").find(c) == std::string_view::npos) continue;
        const std::string_view token = text.substr(token_start, at - token_start);
        token_start = at + 1;
        const bool opens = c == '[' || c == '{', closes = c == ']' || c == '}';
        if (!opens && names.empty()) break;  // the parser says what is wrong
        if (opens) names.emplace_back();
        if (closes) names.pop_back();
        if (names.size() > deepest) refuse("lists and objects are nested deeper than the limit of 32");
        if (!closes && ++values >= most_values) refuse("there are more names and values than the limit of 1048576");
        if (c != ':') continue;
        const auto name = nlohmann::json::parse(token, nullptr, false);
        if (!name.is_string()) break;
        if (!names.back().insert(name.get<std::string>()).second)
            refuse("an object has two members named " + name.dump().substr(0, 80));
    }
    return nlohmann::json::parse(text);
} catch (const nlohmann::json::exception& error) {
    throw std::invalid_argument(std::string(error.what()).substr(0, 300));  // it quotes a token, which may be a blob
}

}  // namespace secant::text
