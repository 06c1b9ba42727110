// Views of a caller's columns. arguments.hpp makes them, once it has checked them.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "secant/types.h"

namespace secant::runtime {

using Bytes = std::span<const uint8_t>;

inline Bytes text_bytes(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

class Column {
public:
    Column() = default;
    /// Here a stride of 0 gives the same bytes for every item.
    Column(const void* data, size_t size, size_t stride) : column_{data, size, stride, nullptr} {}
    explicit Column(const secant_bytes* items) : column_{nullptr, 0, 0, items} {}

    Bytes operator[](size_t i) const {
        if (column_.items != nullptr) return {column_.items[i].data, column_.items[i].size};
        return {static_cast<const uint8_t*>(column_.data) + i * column_.stride, column_.size};
    }

    /// Whether the items have one size, which is not 0, and no gaps between them.
    bool is_dense() const { return column_.items == nullptr && column_.size != 0 && column_.stride == column_.size; }

    /// The items from `first` on.
    Column from(size_t first) const {
        if (column_.items != nullptr) return Column(column_.items + first);
        return {(*this)[first].data(), column_.size, column_.stride};
    }

    /// The largest size among the first `count` items.
    size_t longest(size_t count) const {
        if (count == 0) return 0;
        return column_.items == nullptr
                   ? column_.size
                   : std::ranges::max(std::span(column_.items, count), {}, &secant_bytes::size).size;
    }

private:
    secant_column column_{};
};

class Output {
public:
    /// One that the caller does without.
    Output() = default;
    Output(void* data, size_t size, size_t stride) : output_{data, size, stride} {}

    bool wanted() const { return output_.size != 0; }
    bool is_dense() const { return output_.stride == output_.size; }
    /// Empty if it is not wanted.
    std::span<uint8_t> operator[](size_t i) const {
        return {static_cast<uint8_t*>(output_.data) + i * output_.stride, output_.size};
    }
    Output from(size_t first) const { return {(*this)[first].data(), output_.size, output_.stride}; }

private:
    secant_output output_{};
};

/// A list of a few values that can be a constant.
template <class Value, size_t Most>
class SmallList {
public:
    constexpr SmallList() = default;
    constexpr SmallList(std::initializer_list<Value> values) {
        for (const Value& value : values) push_back(value);
    }
    constexpr void push_back(const Value& value) { values_.at(size_++) = value; }

    constexpr size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const Value& operator[](size_t i) const { return values_[i]; }
    constexpr const Value* begin() const { return values_.data(); }
    constexpr const Value* end() const { return values_.data() + size_; }

private:
    std::array<Value, Most> values_{};
    size_t size_ = 0;
};

/// The sizes that the items of a column may have in common. None means any.
using Sizes = SmallList<size_t, 5>;

inline void append(std::vector<uint8_t>& to, Bytes bytes) { to.insert(to.end(), bytes.begin(), bytes.end()); }

}  // namespace secant::runtime
