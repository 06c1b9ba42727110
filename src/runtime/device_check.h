// What any device must get right before anything else is asked of it: field arithmetic, and what the lanes of a group
// share. device_check.cpp checks the results.
#pragma once

#include "codegen/self_test.h"

/// Each lane gives a number to its mirror image in the group. totals[0] gets the sum of all those numbers, and
/// totals[1] that of each times its receiver's index + 1. `numbers` has a word for each lane of a group.
KERNEL void check_groups(Lane lane, GLOBAL u32* totals, SHARED u32* subtotal, SHARED u32* numbers, u64 first) {
    if (lane.index == 0) *subtotal = 0;
    numbers[lane.index] = (u32)(first >> 32) + lane_count(lane) + lane_number(lane);
    group_barrier();
    const u32 received = numbers[lane.group_size - 1 - lane.index];
    atomic_add_shared(subtotal, received);
    atomic_add_global(totals + 1, received * (lane.index + 1));
    group_barrier();
    if (lane.index == 0) atomic_add_global(totals, *subtotal);
}
