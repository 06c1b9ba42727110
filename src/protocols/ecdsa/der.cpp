#include "protocols/ecdsa/der.hpp"

#include <algorithm>
#include <optional>

namespace secant::secp256k1 {
namespace {

using runtime::Bytes;

constexpr uint8_t sequence_tag = 0x30, integer_tag = 0x02, long_form = 0x80;

/// Removes `count` bytes from the front, if there are so many.
std::optional<Bytes> take(Bytes& rest, size_t count) {
    if (count > rest.size()) return std::nullopt;
    const Bytes taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
}

/// Removes a tag and a length, and returns the big-endian digits of the length.
std::optional<Bytes> take_header(Bytes& rest, uint8_t tag) {
    const std::optional<Bytes> head = take(rest, 2);
    if (!head || (*head)[0] != tag) return std::nullopt;
    return (*head)[1] < long_form ? head->last(1) : take(rest, (*head)[1] - long_form);
}

Bytes significant(Bytes digits) {
    return {std::ranges::find_if(digits, [](uint8_t digit) { return digit != 0; }), digits.end()};
}

bool take_integer(Bytes& rest, std::span<uint8_t, 32> value) {
    const std::optional<Bytes> length_digits = take_header(rest, integer_tag);
    if (!length_digits || significant(*length_digits).size() >= sizeof(uint32_t)) return false;
    size_t length = 0;
    for (const uint8_t digit : significant(*length_digits)) length = length << 8 | digit;
    const std::optional<Bytes> digits = take(rest, length);
    if (!digits || significant(*digits).size() > value.size()) return false;
    std::ranges::fill(value, 0);
    std::ranges::copy_backward(significant(*digits), value.end());
    return true;
}

/// Returns the end of what it wrote. A leading zero keeps a number with its top bit set from being negative.
uint8_t* put_integer(uint8_t* to, Bytes value) {
    const Bytes digits = significant(value);
    const bool padded = digits.empty() || digits[0] >= 0x80;
    *to++ = integer_tag;
    *to++ = static_cast<uint8_t>(digits.size() + padded);
    if (padded) *to++ = 0;
    return std::ranges::copy(digits, to).out;
}

}  // namespace

bool parse_lax_der(Bytes der, std::span<uint8_t, 64> compact) {
    return take_header(der, sequence_tag) && take_integer(der, compact.first<32>()) &&
           take_integer(der, compact.last<32>());
}

void write_der(std::span<const uint8_t, 64> compact, std::span<uint8_t, SECANT_DER_BYTES> der) {
    std::ranges::fill(der, 0);
    const uint8_t* end = put_integer(put_integer(&der[2], compact.first<32>()), compact.last<32>());
    der[0] = sequence_tag;
    der[1] = static_cast<uint8_t>(end - &der[2]);
}

}  // namespace secant::secp256k1
