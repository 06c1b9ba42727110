// Lists that lie one after another, cut into the runs that lanes take.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "device/rounding.hpp"

namespace secant::runtime {

/// No run crosses the end of a list, and even an empty list has one. So the results of the runs are lists again, and
/// repeating this leaves one result for each.
struct Runs {
    /// List j ends before item list_ends[j].
    Runs(std::span<const size_t> list_ends, size_t length) {
        for (const size_t end : list_ends) {
            do starts.push_back(narrow(std::min(starts.back() + length, end)));
            while (starts.back() < end);
            ends.push_back(count());
        }
    }

    size_t count() const { return starts.size() - 1; }

    std::vector<uint32_t> starts{0};  ///< the first item of each run, and the end of the last
    std::vector<size_t> ends;         ///< for each list, the run after its last
};

}  // namespace secant::runtime
