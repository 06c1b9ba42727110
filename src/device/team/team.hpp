// Several devices that share the items of a call.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "device/team/paces.hpp"
#include "secant/types.h"

namespace secant::device {

/// Work whose items take about equally long on one device.
struct Kind {
    std::string name;
    size_t grain;  ///< the fewest items that are worth another device
};

/// It begins at a multiple of the grain.
struct Share {
    size_t member, first, count;
    secant_monitor monitor{};
};

/// Knows its members only by number. Safe to use from many threads.
class Team {
public:
    explicit Team(size_t members) : members_(members) {}

    size_t size() const { return members_.size(); }

    /// Has `work` do every item, in rounds in which each member has a thread. A call without items reaches every
    /// member.
    ///
    /// If `work` throws that a device is full, the others take its share, so it must be safe to repeat. If the device
    /// failed, it is also left out from then on. Only the last one's failure is the call's.
    void run(const Kind& kind, size_t count, const secant_monitor& monitor,
             const std::function<void(const Share&)>& work);

    /// Whether this is the monitor of a share in a team of several.
    static bool watches_a_share(const secant_monitor* monitor);

    /// Why a member is left out; empty if it is not. The text is good for as long as the team.
    const char* problem(size_t member) const;

private:
    struct Member {
        size_t running = 0;
        std::string problem;
    };

    std::vector<Share> plan(const Kind& kind, Share items, const std::vector<bool>& passed_over);
    void leave_out(size_t member, const char* cause);

    mutable std::mutex mutex_;
    std::vector<Member> members_;
    std::map<std::string, Paces> paces_;
};

}  // namespace secant::device
