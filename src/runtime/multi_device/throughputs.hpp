// How fast each device does one kind of work, and the parts that follow.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace secant::runtime {

class Throughputs {
public:
    /// A grain is the fewest items that are worth another device.
    Throughputs(size_t devices, size_t grain) : devices_(devices), grain_(grain) {}

    /// Parts that should end together: whole grains, but for the last of all items. They may leave items for a later
    /// round. `loads` has the calls that each device would then be running; one with 0 gets nothing.
    std::vector<size_t> divide(size_t count, std::span<const size_t> loads) const;
    void record(size_t device, size_t count, double seconds);

private:
    struct State {
        bool warm = false;      ///< its first part also loads kernels, and says nothing of its throughput
        size_t largest = 0;     ///< part that was measured
        double throughput = 0;  ///< items a second
    };

    std::vector<size_t> grains(size_t count, std::span<const size_t> loads) const;

    std::vector<State> devices_;
    size_t grain_;
};

}  // namespace secant::runtime
