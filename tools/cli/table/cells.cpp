#include "cli/table/cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/hex.hpp"
#include "common/integer.hpp"

namespace secant::cli {

std::string decode_bytes(std::string_view column, std::string_view cell, std::initializer_list<size_t> sizes,
                         Fields& fields) {
    const std::string problem = parse_hex(cell, fields.bytes);
    fields.end_field();
    if (!problem.empty()) return fmt::format("'{}' {}", column, problem);
    const size_t size = fields.last().size();
    if (sizes.size() == 0 || std::ranges::count(sizes, size) != 0) return "";
    return fmt::format("'{}' has {} bytes, not {}{}{}", column, size, fmt::join(sizes.begin(), sizes.end() - 1, ", "),
                       sizes.size() == 1 ? "" : " or ", *(sizes.end() - 1));
}

std::string_view take_word(std::string_view& text) {
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    const auto* const start = std::ranges::find_if_not(text, is_space);
    const std::string_view word(start, std::find_if(start, text.end(), is_space));
    text = {word.end(), text.end()};
    return word;
}

std::string decode_integer(std::string_view column, std::string_view cell, size_t size, Fields& fields) {
    const std::string problem = parse_integer(cell, fields.add(size));
    return problem.empty() ? problem : fmt::format("'{}' {}", column, problem);
}

}  // namespace secant::cli
