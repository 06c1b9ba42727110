#include "common/integer.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

namespace secant::cli {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::string_view decimal_digits = "0123456789", hex_digits = "0123456789abcdefABCDEF";

bool consists_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string why_not_decimal(std::string_view text) {
    if (text.starts_with('-')) return "is negative";
    if (consists_of(text, "0123456789.,eE+") && text.find('+', 1) != std::string_view::npos)
        return "is a number that a spreadsheet has rounded; store the column as text";
    if (consists_of(text, hex_digits)) return "is not a decimal integer; hexadecimal must begin with 0x";
    return "is not an integer: write decimal digits alone, or 0x and hex digits";
}

}  // namespace

std::string parse_integer(std::string_view text, std::span<uint8_t> bytes) {
    if (text.empty()) return "is empty";
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    if (hex) text.remove_prefix(2);
    if (hex && (text.empty() || !consists_of(text, hex_digits))) return "is not hexadecimal";
    if (!hex && !consists_of(text, decimal_digits)) return why_not_decimal(text);

    std::ranges::fill(bytes, 0);
    text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));  // Boost would read it as octal
    if (text.empty()) return "";
    const auto too_large = [&] { return "is too large: it must be below 2^" + std::to_string(8 * bytes.size()); };
    if (text.size() > 3 * bytes.size()) return too_large();
    const Integer value((hex ? "0x" : "") + std::string(text));
    if (msb(value) >= 8 * bytes.size()) return too_large();
    export_bits(value, bytes.begin(), 8, false);
    return "";
}

std::string format_integer(std::span<const uint8_t> bytes) {
    std::string digits;
    for (size_t i = bytes.size(); i-- > 0;) digits += {hex_digits[bytes[i] >> 4], hex_digits[bytes[i] & 15]};
    digits.erase(0, digits.find_first_not_of('0'));
    return "0x" + (digits.empty() ? "0" : digits);
}

}  // namespace secant::cli
