#include "runtime/multi_device/throughputs.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "device/rounding.hpp"

namespace secant::runtime {
namespace {

/// A throughput is trusted for parts up to this many times the measured one, since a GPU is faster on larger ones.
constexpr size_t growth = 8;

}  // namespace

std::vector<size_t> Throughputs::grains(size_t count, std::span<const size_t> loads) const {
    const size_t devices = devices_.size(), all = ceil_div(count, grain_);
    std::vector<size_t> grains(devices);
    for (size_t i = 0; i < devices; ++i) grains[i] = loads[i] != 0 && devices_[i].largest == 0;
    const bool unmeasured = std::ranges::count(grains, 1) != 0;
    if (unmeasured && count >= grain_) return grains;

    std::ranges::fill(grains, 0);
    std::vector<double> rates(devices);  // in grains
    double most_seconds = INFINITY;
    for (size_t i = 0; i < devices; ++i) {
        if (loads[i] == 0) continue;
        rates[i] = (unmeasured ? 1 : devices_[i].throughput) / static_cast<double>(grain_ * loads[i]);
        const size_t trusted = growth * std::max<size_t>(devices_[i].largest / grain_, 1);
        most_seconds = std::min(most_seconds, static_cast<double>(trusted) / rates[i]);
    }
    const double seconds = static_cast<double>(all) / std::reduce(rates.begin(), rates.end());
    for (size_t i = 0; i < devices; ++i) grains[i] = static_cast<size_t>(std::min(seconds, most_seconds) * rates[i]);
    if (seconds > most_seconds) return grains;

    const auto end_with_one_more = [&](size_t i) { return static_cast<double>(grains[i] + 1) / rates[i]; };
    for (size_t given = std::reduce(grains.begin(), grains.end()); given < all; ++given) {
        size_t best = 0;
        for (size_t i = 1; i < devices; ++i)
            if (end_with_one_more(i) < end_with_one_more(best)) best = i;
        ++grains[best];
    }
    return grains;
}

std::vector<size_t> Throughputs::divide(size_t count, std::span<const size_t> loads) const {
    std::vector<size_t> parts = grains(count, loads);
    for (size_t& items : parts) count -= items = std::min(items * grain_, count);
    return parts;
}

void Throughputs::record(size_t device, size_t count, double seconds) {
    State& own = devices_[device];
    if (count < grain_ || !std::exchange(own.warm, true) || count < own.largest / growth) return;
    const double throughput = static_cast<double>(count) / std::max(seconds, 1e-9);
    own.throughput = count > 2 * own.largest ? throughput : (own.throughput + throughput) / 2;
    own.largest = std::max(own.largest, count);
}

}  // namespace secant::runtime
