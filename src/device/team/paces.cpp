#include "device/team/paces.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "device/rounding.hpp"

namespace secant::device {
namespace {

/// A pace is trusted for shares up to this many times the measured one, since a GPU is faster on larger ones.
constexpr size_t growth = 8;

}  // namespace

std::vector<size_t> Paces::grains(size_t count, std::span<const size_t> loads) const {
    const size_t members = members_.size(), all = ceil_div(count, grain_);
    std::vector<size_t> grains(members);
    for (size_t i = 0; i < members; ++i) grains[i] = loads[i] != 0 && members_[i].largest == 0;
    const bool unmeasured = std::ranges::count(grains, 1) != 0;
    if (unmeasured && count >= grain_) return grains;

    std::ranges::fill(grains, 0);
    std::vector<double> paces(members);  // in grains
    double most_seconds = INFINITY;
    for (size_t i = 0; i < members; ++i) {
        if (loads[i] == 0) continue;
        paces[i] = (unmeasured ? 1 : members_[i].pace) / static_cast<double>(grain_ * loads[i]);
        const size_t trusted = growth * std::max<size_t>(members_[i].largest / grain_, 1);
        most_seconds = std::min(most_seconds, static_cast<double>(trusted) / paces[i]);
    }
    const double seconds = static_cast<double>(all) / std::reduce(paces.begin(), paces.end());
    for (size_t i = 0; i < members; ++i) grains[i] = static_cast<size_t>(std::min(seconds, most_seconds) * paces[i]);
    if (seconds > most_seconds) return grains;

    const auto end_with_one_more = [&](size_t i) { return static_cast<double>(grains[i] + 1) / paces[i]; };
    for (size_t given = std::reduce(grains.begin(), grains.end()); given < all; ++given) {
        size_t best = 0;
        for (size_t i = 1; i < members; ++i)
            if (end_with_one_more(i) < end_with_one_more(best)) best = i;
        ++grains[best];
    }
    return grains;
}

std::vector<size_t> Paces::share(size_t count, std::span<const size_t> loads) const {
    std::vector<size_t> shares = grains(count, loads);
    for (size_t& items : shares) count -= items = std::min(items * grain_, count);
    return shares;
}

void Paces::record(size_t member, size_t count, double seconds) {
    Member& own = members_[member];
    if (count < grain_ || !std::exchange(own.warm, true) || count < own.largest / growth) return;
    const double pace = static_cast<double>(count) / std::max(seconds, 1e-9);
    own.pace = count > 2 * own.largest ? pace : (own.pace + pace) / 2;
    own.largest = std::max(own.largest, count);
}

}  // namespace secant::device
