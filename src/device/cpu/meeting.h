// How the lanes of wide code meet. A module whose wide files include this runs in the warps of warp.hpp.
#pragma once

namespace secant::device::cpu {

/// Work that lanes do together.
struct WarpStep {
    /// Answers the first `count` of eight requests. The others repeat the first, so all may be read.
    void (*take)(void* const* requests, unsigned count);
    /// Of the steps that lanes wait for, the lowest goes first. So lanes that have parted join again at a higher one.
    unsigned rank;
};

/// Returns when the step has been taken. False, with nothing done, if the caller is no lane but a step itself.
bool meet(const WarpStep& step, void* request);

}  // namespace secant::device::cpu
