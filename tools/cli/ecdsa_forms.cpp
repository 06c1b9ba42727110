#include "cli/ecdsa_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/table/cells.hpp"
#include "common/integer.hpp"

namespace secant::cli {
namespace {

constexpr const char* other_forms =
    "; for other forms, pass --compact (EIP-2098) or --header-first (Bitcoin's messages)";

/// What precedes a point of this size in a SubjectPublicKeyInfo (RFC 5480), for id-ecPublicKey on secp256k1.
std::array<uint8_t, 23> x509_prefix(uint8_t point_size) {
    const auto whole = static_cast<uint8_t>(21 + point_size), bits = static_cast<uint8_t>(1 + point_size);
    return {0x30, whole, 0x30, 0x10, 6,    7, 0x2a, 0x86, 0x48, 0xce, 0x3d, 2,
            1,    6,     5,    0x2b, 0x81, 4, 0,    0x0a, 3,    bits, 0};
}

/// A sequence of two integers, with or without Bitcoin's byte after it.
bool is_der(std::span<const uint8_t> bytes) {
    if (bytes.size() < 8 || bytes[0] != 0x30 || bytes[2] != 2) return false;
    const size_t size = size_t{2} + bytes[1], second = size_t{4} + bytes[3];
    return (size == bytes.size() || size + 1 == bytes.size()) && second + 1 < size && bytes[second] == 2 &&
           second + 2 + bytes[second + 1] == size;
}

std::string add_id(uint64_t v, const char* advice, Fields& fields) {
    if (v > 3 && v != 27 && v != 28 && v < 35)
        return fmt::format("v is {}, and not 0 to 3, 27, 28, or 35 or more as in EIP-155{}", v, advice);
    fields.add(1)[0] = static_cast<uint8_t>(v <= 3 ? v : (v - 27) % 2);
    return "";
}

std::string decode_v_last(std::string_view cell, Fields& fields) {
    if (std::string problem = decode_bytes("signature", cell, {}, fields); !problem.empty()) return problem;
    const std::span<const uint8_t> bytes = fields.last();
    if (is_der(bytes)) return "'signature' is DER, which has no recovery id";
    if (bytes.size() <= 64 || bytes.size() > 64 + sizeof(uint64_t))
        return fmt::format("'signature' has {} bytes, not 64 for r and s and 1 to 8 for v{}", bytes.size(),
                           other_forms);
    uint64_t v = 0;
    for (const uint8_t byte : bytes.subspan(64)) v = v << 8 | byte;
    fields.resize_last(64);
    return add_id(v, other_forms, fields);
}

std::string decode_compact(std::string_view cell, Fields& fields) {
    if (std::string problem = decode_bytes("signature", cell, {64}, fields); !problem.empty()) return problem;
    uint8_t& top = fields.last()[32];
    const uint8_t id = top >> 7;
    top &= 0x7f;
    return add_id(id, "", fields);
}

std::string decode_header_first(std::string_view cell, Fields& fields) {
    if (std::string problem = decode_bytes("signature", cell, {65}, fields); !problem.empty()) return problem;
    const std::span<uint8_t> bytes = fields.last();
    const uint8_t header = bytes[0];
    if (header < 27 || header > 42) return fmt::format("the first byte of 'signature' is {}, and not 27 to 42", header);
    std::shift_left(bytes.begin(), bytes.end(), 1);
    fields.resize_last(64);
    return add_id((header - 27) % 4, "", fields);
}

std::string decode_columns(Cells cells, Fields& fields) {
    const std::span<uint8_t> bytes = fields.add(64);
    std::array<uint8_t, sizeof(uint64_t)> v_bytes{};
    const std::array<std::span<uint8_t>, 3> numbers{bytes.first(32), bytes.last(32), v_bytes};
    for (size_t i = 0; i < numbers.size(); ++i) {
        if (const std::string problem = parse_integer(cells[i], numbers[i]); !problem.empty())
            return fmt::format("'{}' {}", "rsv"[i], problem);
        std::ranges::reverse(numbers[i]);
    }
    uint64_t v = 0;
    for (const uint8_t byte : v_bytes) v = v << 8 | byte;
    return add_id(v, "", fields);
}

}  // namespace

std::string decode_key(std::string_view cell, Fields& fields) {
    if (std::string problem = decode_bytes("public key", cell, {}, fields); !problem.empty()) return problem;
    std::span<uint8_t> key = fields.last();
    if (key.size() == 33 || key.size() == 65) return "";
    if (key.size() == 64) {
        key = fields.resize_last(65);
        std::shift_right(key.begin(), key.end(), 1);
        key[0] = 4;
        return "";
    }
    for (const uint8_t size : {33, 65})
        if (const auto prefix = x509_prefix(size);
            key.size() == prefix.size() + size && std::ranges::equal(key.first(prefix.size()), prefix)) {
            std::shift_left(key.begin(), key.end(), prefix.size());
            fields.resize_last(size);
            return "";
        }
    return fmt::format("'public key' has {} bytes, not 33, 64 or 65, and is no X.509 key on secp256k1", key.size());
}

std::string decode_signature(std::string_view cell, bool der, Fields& fields) {
    if (der) return decode_bytes("signature", cell, {}, fields);
    std::string problem = decode_bytes("signature", cell, {64}, fields);
    if (!problem.empty() && is_der(fields.last())) problem += "; for DER, pass --der";
    return problem;
}

std::string decode_recoverable(Cells cells, Recoverable form, Fields& fields) {
    switch (form) {
        case Recoverable::v_last: return decode_v_last(cells[0], fields);
        case Recoverable::compact: return decode_compact(cells[0], fields);
        case Recoverable::header_first: return decode_header_first(cells[0], fields);
        default: return decode_columns(cells, fields);
    }
}

}  // namespace secant::cli
