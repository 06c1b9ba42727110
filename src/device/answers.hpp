// For writing down known answers, and handing them to a batch.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "device/column.hpp"

namespace secant::device::answers {

template <size_t Size>
consteval std::array<uint8_t, Size / 2> from_hex(const char (&hex)[Size]) {
    std::array<uint8_t, Size / 2> bytes{};
    for (size_t i = 0; i + 1 < Size; ++i)
        bytes[i / 2] = static_cast<uint8_t>(bytes[i / 2] << 4 | (hex[i] <= '9' ? hex[i] - '0' : hex[i] - 'a' + 10));
    return bytes;
}

constexpr uint8_t valid = SECANT_VALID, invalid = SECANT_INVALID, malformed = SECANT_MALFORMED;

class List {
public:
    List(std::initializer_list<Bytes> items) {
        for (const Bytes item : items) items_.push_back({item.data(), item.size()});
    }
    Column column() const {
        return {{.data = nullptr, .size = 0, .stride = 0, .items = items_.data()}, items_.size(), "known answers"};
    }

private:
    std::vector<secant_bytes> items_;
};

template <size_t Size>
Output output(std::array<uint8_t, Size>& bytes, size_t count) {
    return {{bytes.data(), Size / count, 0}, count, "known answers", {}};
}

template <size_t Size>
bool are(const std::array<secant_verdict, Size>& verdicts, const std::array<uint8_t, Size>& codes) {
    return std::ranges::equal(verdicts, codes, {}, &secant_verdict::code);
}

}  // namespace secant::device::answers
