// Which multiples of resident bases are worth keeping.
#include <limits>

#include "device/rounding.hpp"
#include "msm/costs.hpp"
#include "msm/plan.hpp"

namespace secant::msm {
namespace {

/// One more bit would double a table, to save at most one addition in twenty.
constexpr uint32_t widest_table = 13;
/// What a compute unit makes of a table in about a tenth of a second.
constexpr size_t gpu_table_points = 1 << 20, cpu_table_points = 1 << 16;

}  // namespace

Copies plan_copies(const ec::Group& group, const device::Properties& device, size_t count, size_t most) {
    Copies best{1, group.scalar_bits};
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](uint32_t bits, uint32_t multiples, uint32_t width) {
        const Copies copies{narrow(ceil_div(group.scalar_bits, bits)), bits, multiples};
        const Windows windows(group.scalar_bits, copies, width);
        const double cost = static_cast<double>(count) * windows.count + reduction_cost(windows.buckets());
        const size_t table_points = device.compute_units * (device.is_gpu ? gpu_table_points : cpu_table_points);
        if (cost >= least || copies.points() > most || (multiples > 1 && copies.points() * count > table_points))
            return;
        best = copies;
        least = cost;
    };
    for (uint32_t width = 1; width <= widest_window && most > 1; ++width)
        consider(width * narrow(ceil_div(ceil_div(group.scalar_bits, width), most)), 1, width);
    for (uint32_t width = 2; width <= widest_table && most > 1; ++width) consider(width, 1U << (width - 1), width);
    return best;
}

}  // namespace secant::msm
