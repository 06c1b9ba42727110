// RLP straight from its definition.
#pragma once

#include "support/numbers.hpp"

namespace secant::test::rlp {

inline Blob digits(const Big& number) { return number == 0 ? Blob() : big_endian(number, (bits_of(number) + 7) / 8); }

inline Blob with_header(int base, const Blob& content) {
    if (content.size() < 56) return Blob{static_cast<uint8_t>(base + content.size())} + content;
    const Blob size = digits(content.size());
    return Blob{static_cast<uint8_t>(base + 55 + size.size())} + size + content;
}

inline Blob string(const Blob& bytes) {
    return bytes.size() == 1 && bytes[0] < 0x80 ? bytes : with_header(0x80, bytes);
}
inline Blob integer(const Big& number) { return string(digits(number)); }

inline Blob list(const std::vector<Blob>& items) {
    Blob content;
    for (const Blob& item : items) content = std::move(content) + item;
    return with_header(0xc0, content);
}

/// The fields before the signature, for a legacy transaction or one of the types 1 to 4.
inline std::vector<Blob> example_fields(int type, const Blob& data) {
    const Blob address = string(Blob(20, 0x11)), word = string(Blob(32, 1));
    std::vector<Blob> fields{integer(9), integer(1000), integer(21000), address, integer(0), string(data)};
    if (type >= 1) fields.insert(fields.begin(), integer(1));
    if (type >= 1) fields.push_back(list({list({address, list({word, word})}), list({address, list({})})}));
    if (type >= 2) fields.insert(fields.begin() + 2, integer(200));
    if (type == 3) fields.insert(fields.end(), {integer(5), list({word})});
    if (type == 4)
        fields.push_back(list({list({integer(0), address, integer(2), integer(1), integer(77), integer(88)})}));
    return fields;
}

inline Blob typed(int type, const std::vector<Blob>& fields) {
    return (type == 0 ? Blob() : Blob{static_cast<uint8_t>(type)}) + list(fields);
}

}  // namespace secant::test::rlp
