// How fast each device of a team does one kind of work, and the shares that follow.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace secant::device {

class Paces {
public:
    /// A grain is the fewest items that are worth another device.
    Paces(size_t members, size_t grain) : members_(members), grain_(grain) {}

    /// Shares that should end together: whole grains, but for the last of all items. They may leave items for a later
    /// round. `loads` has the calls that each member would then be running; one with 0 gets nothing.
    std::vector<size_t> share(size_t count, std::span<const size_t> loads) const;
    void record(size_t member, size_t count, double seconds);

private:
    struct Member {
        bool warm = false;   ///< its first share also loads kernels, and says nothing of its pace
        size_t largest = 0;  ///< share that was measured
        double pace = 0;     ///< items a second
    };

    std::vector<size_t> grains(size_t count, std::span<const size_t> loads) const;

    std::vector<Member> members_;
    size_t grain_;
};

}  // namespace secant::device
