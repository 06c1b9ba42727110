// Kernels that use each part of the dialect, and no field.
#pragma once

/// out[i] = in[i]·factor + 1, by way of the scratch.
KERNEL void scale_words(Lane lane, GLOBAL u64* out, GLOBAL const u32* in, GLOBAL u64* scratch, u32 count, u64 factor) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    scratch[i] = in[i] * factor;
    out[i] += scratch[i] + 1;
}

/// Adds to totals[0] the sum of all lanes' numbers, and to totals[1] that of their mirror images' indices.
KERNEL void count_lanes(Lane lane, GLOBAL u32* totals, SHARED u32* subtotal, SHARED u32* indices) {
    if (lane.index == 0) *subtotal = 0;
    indices[lane.index] = lane.index;
    group_barrier();
    atomic_add_shared(subtotal, lane_number(lane));
    atomic_add_global(totals + 1, indices[lane.group_size - 1 - lane.index]);
    group_barrier();
    if (lane.index == 0) atomic_add_global(totals, *subtotal);
}
