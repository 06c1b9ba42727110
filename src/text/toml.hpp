// TOML from outside. The parser recurses on values and on dotted keys, and has a limit only for the first. In
// toml++ 3.3 some letters beyond ASCII also lead to undefined behaviour, and no value here may have any.
#pragma once

#define TOML_MAX_NESTED_VALUES 4
// Bad input, such as "[*]", breaks some of its assertions on the way to a proper error. With NDEBUG they are assumed.
#define TOML_ASSERT(condition) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <span>

namespace secant::text {

/// Overwrites what is not ASCII, in place so that no copy of a secret is made. Throws toml::parse_error.
inline toml::table parse_toml(std::span<char> text) {
    if (std::string_view(text.data(), text.size()).starts_with("\xef\xbb\xbf")) text = text.subspan(3);
    toml::source_index line = 1;
    size_t dots = 0;
    char previous = '\n';
    for (char& c : text) {
        if (static_cast<unsigned char>(c) >= 0x80) c = '?';
        if (c == '\n') {
            ++line;
            dots = 0;
        }
        if (c == '.' && previous != '.' && ++dots > 50)
            throw toml::parse_error("a line may have at most 50 separate dots", toml::source_position{line, 1});
        previous = c;
    }
    return toml::parse(std::string_view(text.data(), text.size()));
}

}  // namespace secant::text
