// The loops have no branches, so that the compiler vectorises them.
#include "common/hex.hpp"

namespace secant::cli {
namespace {

uint8_t mask(bool condition) { return static_cast<uint8_t>(-static_cast<int>(condition)); }

/// Above 15 if it is no digit.
uint8_t value_of(char c) {
    const auto digit = static_cast<uint8_t>(c - '0'), letter = static_cast<uint8_t>((c | 0x20) - 'a');
    return (digit | mask(digit > 9)) & (static_cast<uint8_t>(letter + 10) | mask(letter > 5));
}

char digit_of(uint8_t value) { return static_cast<char>('0' + value + (mask(value > 9) & ('a' - '0' - 10))); }

}  // namespace

bool decode_hex(const char* digits, std::span<uint8_t> bytes) {
    uint8_t all = 0;
    for (size_t i = 0; i < bytes.size(); ++i) {
        const uint8_t high = value_of(digits[2 * i]), low = value_of(digits[2 * i + 1]);
        all |= high | low;
        bytes[i] = static_cast<uint8_t>(high << 4 | low);
    }
    return all < 16;
}

void encode_hex(std::span<const uint8_t> bytes, char* digits) {
    for (size_t i = 0; i < bytes.size(); ++i) {
        const uint8_t byte = bytes[i];
        digits[2 * i] = digit_of(byte >> 4);
        digits[2 * i + 1] = digit_of(byte & 15);
    }
}

std::string parse_hex(std::string_view text, std::vector<uint8_t>& bytes) {
    if (text.size() >= 2 && (text[1] | 0x20) == 'x' && text[0] == '0') text.remove_prefix(2);
    bytes.resize(bytes.size() + text.size() / 2);
    const bool is_odd = text.size() % 2 != 0;
    if (decode_hex(text.data(), std::span(bytes).last(text.size() / 2)) && !(is_odd && value_of(text.back()) > 15))
        return is_odd ? "has an odd number of hex digits" : "";
    const bool rounded = text.find("E+") != std::string_view::npos || text.find("e+") != std::string_view::npos;
    return rounded ? "is a number that a spreadsheet has rounded; store the column as text" : "is not hexadecimal";
}

void append_hex(std::string& text, std::span<const uint8_t> bytes) {
    const size_t size = text.size();
    text.resize(size + 2 * bytes.size());
    encode_hex(bytes, &text[size]);
}

std::string to_hex(std::span<const uint8_t> bytes) {
    std::string text;
    append_hex(text, bytes);
    return text;
}

}  // namespace secant::cli
