// Ethereum's RLP, strictly: every value has one encoding, and no other is read.
#pragma once

#include <bit>
#include <optional>

#include "runtime/column.hpp"

namespace secant::transactions {

using runtime::Bytes;

/// The items that lie one after another in some bytes. After one that is wrong, nothing more is of use.
class RlpReader {
public:
    explicit RlpReader(Bytes items) : rest_(items) {}

    Bytes rest() const { return rest_; }

    /// The next item's content, if it is of that kind.
    std::optional<Bytes> string() { return next(false); }
    std::optional<Bytes> list() { return next(true); }
    /// Big-endian, without a leading zero.
    std::optional<Bytes> integer(size_t most_bytes) {
        const std::optional<Bytes> digits = string();
        return digits && digits->size() <= most_bytes && (digits->empty() || digits->front() != 0) ? digits
                                                                                                   : std::nullopt;
    }

private:
    std::optional<Bytes> next(bool is_list) {
        if (rest_.empty() || (rest_[0] >= 0xc0) != is_list) return std::nullopt;
        size_t header = 0, size = 1;
        if (rest_[0] >= 0x80) {
            header = 1;
            size = rest_[0] - (is_list ? 0xc0U : 0x80U);
        }
        if (size > 55) {
            header += size - 55;
            if (header > rest_.size() || rest_[1] == 0) return std::nullopt;
            size = 0;
            for (const uint8_t digit : rest_.subspan(1, header - 1)) size = size << 8 | digit;
            if (size <= 55) return std::nullopt;
        }
        if (size > rest_.size() - header || (rest_[0] == 0x81 && rest_[1] < 0x80)) return std::nullopt;
        const Bytes content = rest_.subspan(header, size);
        rest_ = rest_.subspan(header + size);
        return content;
    }

    Bytes rest_;
};

/// Appends what precedes `size` bytes of a list's content.
template <class Text>
void append_list_header(Text& text, size_t size) {
    const size_t digits = size <= 55 ? 0 : (std::bit_width(size) + 7) / 8;
    text.push_back(static_cast<uint8_t>(digits == 0 ? 0xc0 + size : 0xf7 + digits));
    for (size_t i = digits; i-- > 0;) text.push_back(static_cast<uint8_t>(size >> 8 * i));
}

}  // namespace secant::transactions
