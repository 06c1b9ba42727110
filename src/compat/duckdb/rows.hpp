// The rows that one of DuckDB's threads has gathered, and their scan.
#pragma once

#include <functional>
#include <string_view>

#include "wallet.hpp"

namespace secant::frigate {

/// Lists of any length, one after another.
template <class Item>
class Lists {
public:
    void add(std::span<const Item> list) {
        items_.insert(items_.end(), list.begin(), list.end());
        starts_.push_back(items_.size());
    }
    std::span<const Item> operator[](size_t i) const {
        return std::span(items_).subspan(starts_[i], starts_[i + 1] - starts_[i]);
    }
    void clear() {
        items_.clear();
        starts_.resize(1);
    }

private:
    std::vector<Item> items_;
    std::vector<size_t> starts_{0};
};

struct Rows {
    [[nodiscard]] size_t size() const { return heights.size(); }
    void clear();

    /// The rows in which the prefix of one of the wallet's outputs for k = 0 is found. A tweak that is no point has
    /// none. `advance` is told how many more rows are done, and cancels the scan by throwing.
    [[nodiscard]] std::vector<size_t> matches(const Context& context, const Wallet& wallet,
                                              const std::function<void(size_t rows)>& advance) const;

    Lists<uint8_t> txids, tweaks;
    std::vector<int32_t> heights;
    Lists<uint64_t> prefixes;
};

}  // namespace secant::frigate
