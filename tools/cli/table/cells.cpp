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

std::string decode_integer(std::string_view column, std::string_view cell, size_t size, Fields& fields) {
    const std::string problem = parse_integer(cell, fields.add(size));
    return problem.empty() ? problem : fmt::format("'{}' {}", column, problem);
}

}  // namespace secant::cli
