#include "common/integer.hpp"

#include <algorithm>
#include <array>
#include <boost/multiprecision/cpp_int.hpp>

#include "common/hex.hpp"

namespace secant::cli {
namespace {

/// Up to 1024 bits, nothing is allocated.
using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<1024>, boost::multiprecision::et_off>;

constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";

bool consists_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string too_large(size_t bytes) { return "is too large: it must be below 2^" + std::to_string(8 * bytes); }

std::string why_not_decimal(std::string_view text) {
    if (text.starts_with('-')) return "is negative";
    if (consists_of(text, "0123456789.,eE+") && text.find('+', 1) != std::string_view::npos)
        return "is a number that a spreadsheet has rounded; store the column as text";
    if (consists_of(text, hex_digits)) return "is not a decimal integer; hexadecimal must begin with 0x";
    return "is not an integer: write decimal digits alone, or 0x and hex digits";
}

std::string parse_hexadecimal(std::string_view digits, std::span<uint8_t> bytes) {
    while (digits.size() > 2 * bytes.size() && digits[0] == '0') digits.remove_prefix(1);
    if (digits.size() > 2 * bytes.size())
        return consists_of(digits, hex_digits) ? too_large(bytes.size()) : "is not hexadecimal";
    const size_t odd = digits.size() % 2, whole = digits.size() / 2;
    if (digits.empty() || !decode_hex(digits.data() + odd, bytes.first(whole)) ||
        (odd != 0 && !decode_hex(std::array{'0', digits[0]}.data(), bytes.subspan(whole, 1))))
        return "is not hexadecimal";
    std::ranges::reverse(bytes.first(whole));
    return "";
}

std::string parse_decimal(std::string_view digits, std::span<uint8_t> bytes) {
    if (!std::ranges::all_of(digits, [](char c) { return c >= '0' && c <= '9'; })) return why_not_decimal(digits);
    if (digits == "0") return "";
    // Hex of a fixed width may happen to have no letter.
    if (digits[0] == '0') return "has leading zeros, so it may be hexadecimal; put 0x before it, or drop the zeros";
    if (digits.size() > 3 * bytes.size()) return too_large(bytes.size());
    const Integer value{std::string(digits)};
    if (msb(value) >= 8 * bytes.size()) return too_large(bytes.size());
    export_bits(value, bytes.begin(), 8, false);
    return "";
}

}  // namespace

std::string parse_integer(std::string_view text, std::span<uint8_t> bytes) {
    if (text.empty()) return "is empty";
    std::ranges::fill(bytes, 0);
    return text.starts_with("0x") || text.starts_with("0X") ? parse_hexadecimal(text.substr(2), bytes)
                                                            : parse_decimal(text, bytes);
}

bool is_below(std::span<const uint8_t> integer, std::span<const uint8_t> limit) {
    return std::lexicographical_compare(integer.rbegin(), integer.rend(), limit.rbegin(), limit.rend());
}

void append_integer(std::string& text, std::span<const uint8_t> bytes) {
    thread_local std::vector<uint8_t> big_endian;
    big_endian.resize(bytes.size());
    std::ranges::reverse_copy(bytes, big_endian.begin());
    text += "0x";
    const size_t first = text.size();
    append_hex(text, big_endian);
    text.erase(first, std::min(text.find_first_not_of('0', first), text.size() - 1) - first);
}

std::string format_integer(std::span<const uint8_t> bytes) {
    std::string text;
    append_integer(text, bytes);
    return text;
}

}  // namespace secant::cli
