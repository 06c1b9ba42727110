// Eight lanes of a launch on one thread, as in a GPU's warp. Each runs its kernel on a stack of its own until it comes
// to a costly step, and waits there. When all wait, the step is taken once for them, with vectors. See docs/wide.md.
#pragma once

#include "device/module.hpp"
#include "device/threads.hpp"

namespace secant::device::cpu {

constexpr uint32_t warp_lanes = 8;
/// A smaller launch runs the scalar code: a wide product of 384 bits takes as long as two and a half of its.
constexpr uint32_t least_warp_lanes = 3;

/// Runs the groups from warp_lanes·i on, for each i that this thread gets of `warps`. Kernels wait by `meet`, which
/// device/cpu/meeting.h declares.
void run_in_warps(CpuEntry entry, const uint64_t* arguments, uint32_t groups, Ranges& warps);

}  // namespace secant::device::cpu
