// Checked views of a caller's columns.
#pragma once

#include <initializer_list>
#include <span>

#include "secant/types.h"

namespace secant::device {

using Bytes = std::span<const uint8_t>;

class Column {
public:
    /// Refuses a column that cannot be read, or whose common size is not among `sizes` (if any are given).
    /// Listed items may have any size: each is judged alone.
    Column(const secant_column& column, size_t count, const char* name, std::initializer_list<size_t> sizes = {});

    Bytes operator[](size_t i) const {
        if (column_.items != nullptr) return {column_.items[i].data, column_.items[i].size};
        return {static_cast<const uint8_t*>(column_.data) + i * column_.stride, column_.size};
    }

    /// Whether the items have one size, which is not 0, and no gaps between them.
    bool is_dense() const { return column_.items == nullptr && column_.size != 0 && column_.stride == column_.size; }

    /// The items from `first` on.
    Column from(size_t first) const;

    /// The largest size among the first `count` items.
    size_t longest(size_t count) const;

private:
    secant_column column_;
};

/// An output that the caller may do without, by leaving it all zero.
class Output {
public:
    Output(const secant_output& output, size_t count, const char* name, std::initializer_list<size_t> sizes);

    bool wanted() const { return output_.size != 0; }
    bool is_dense() const { return output_.stride == output_.size; }
    /// Empty if it is not wanted.
    std::span<uint8_t> operator[](size_t i) const {
        return {static_cast<uint8_t*>(output_.data) + i * output_.stride, output_.size};
    }

private:
    secant_output output_;
};

}  // namespace secant::device
