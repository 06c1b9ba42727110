// Ethereum's RLP, strictly: every value has one encoding, and no other is read.
#pragma once

#include <bit>

#include "runtime/column.hpp"

namespace secant::transactions {

using runtime::Bytes;

/// The items that lie one after another in some bytes. From the first that is wrong on, all are empty.
class RlpReader {
public:
    explicit RlpReader(Bytes items) : rest_(items) {}

    Bytes rest() const { return rest_; }
    /// Whether all items were read, and none was wrong.
    bool has_ended_right() const { return is_right_ && rest_.empty(); }

    /// Says whether the last item is right by the caller's rules.
    void require(bool condition) {
        if (!condition) fail();
    }

    /// The next item's content, which must be of that kind.
    Bytes string() { return next(false); }
    Bytes list() { return next(true); }
    /// Big-endian, without a leading zero.
    Bytes integer(size_t most_bytes) {
        const Bytes digits = string();
        return digits.size() <= most_bytes && (digits.empty() || digits.front() != 0) ? digits : fail();
    }

private:
    Bytes fail() {
        is_right_ = false;
        return rest_ = {};
    }

    Bytes next(bool is_list) {
        if (rest_.empty() || (rest_[0] >= 0xc0) != is_list) return fail();
        size_t header = 0, size = 1;
        if (rest_[0] >= 0x80) {
            header = 1;
            size = rest_[0] - (is_list ? 0xc0U : 0x80U);
        }
        if (size > 55) {
            header += size - 55;
            if (header > rest_.size() || rest_[1] == 0) return fail();
            size = 0;
            for (const uint8_t digit : rest_.subspan(1, header - 1)) size = size << 8 | digit;
            if (size <= 55) return fail();
        }
        if (size > rest_.size() - header || (rest_[0] == 0x81 && rest_[1] < 0x80)) return fail();
        const Bytes content = rest_.subspan(header, size);
        rest_ = rest_.subspan(header + size);
        return content;
    }

    Bytes rest_;
    bool is_right_ = true;
};

/// Appends what precedes `size` bytes of a list's content.
template <class Text>
void append_list_header(Text& text, size_t size) {
    const size_t digits = size <= 55 ? 0 : (std::bit_width(size) + 7) / 8;
    text.push_back(static_cast<uint8_t>(digits == 0 ? 0xc0 + size : 0xf7 + digits));
    for (size_t i = digits; i-- > 0;) text.push_back(static_cast<uint8_t>(size >> 8 * i));
}

}  // namespace secant::transactions
