// TOML from outside. The parser recurses on values and on dotted keys, and has a limit only for the first.
#pragma once

#define TOML_MAX_NESTED_VALUES 4
#include <toml++/toml.h>

namespace secant::text {

/// Throws toml::parse_error.
inline toml::table parse_toml(std::string_view text) {
    toml::source_index line = 1;
    for (size_t at = 1, dots = 0; at < text.size(); ++at) {
        if (text[at - 1] == '\n') {
            ++line;
            dots = 0;
        }
        if (text[at] == '.' && text[at - 1] != '.' && ++dots > 50)
            throw toml::parse_error("a line may have at most 50 separate dots", toml::source_position{line, 1});
    }
    return toml::parse(text);
}

}  // namespace secant::text
