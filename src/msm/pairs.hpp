// When the kernel of pairs.h pays, and its launch.
#pragma once

#include "ec/group.hpp"
#include "msm/sort.hpp"

namespace secant::msm {

constexpr uint32_t most_pair_levels = 4;

/// The work on a list of at most `entries`, which are a multiple of 2^levels, and at least one level.
class Pairs {
public:
    /// The lanes' own scratch takes at most `most_bytes`, if one block each does.
    Pairs(const ec::Group& group, const device::Properties& device, size_t entries, uint32_t levels,
          size_t most_bytes = SIZE_MAX);

    /// Whether the device's bandwidth is known, the coordinates are long enough to gain, and the kernel needs no
    /// compiler that the MSM does not.
    static bool are_possible(const ec::Group& group, const device::Properties& device);
    /// The first time, it is tried on a known answer.
    static const device::Module& load(runtime::Runtime& runtime, const ec::Group& group);
    /// Of adding so many entries, the shorter list included, in XYZZ additions.
    double cost(double entries) const;
    size_t bytes() const { return bytes_; }

    struct Shorter {
        Sorted list;
        device::Pointer points;
    };
    /// The result lies in `memory`, which has `bytes()`.
    Shorter enqueue(runtime::Execution& execution, device::Pointer memory, Sorted list, device::Pointer points) const;

private:
    const ec::Group& group_;
    const device::Properties& device_;
    uint32_t levels_;
    size_t lanes_, most_pairs_;
    size_t totals_, shorter_, length_, sums_, products_, bytes_;
};

}  // namespace secant::msm
