// One pass of a stable sort of entries, by the `bits` of their buckets from `shift` on. It is for a CPU: a lane takes
// one long part of the list with counters of its own, and so needs no atomics. The pass with shift 0 is the first. It
// reads `capacity` entries, drops those that have no bucket, and leaves the number of the others in `kept`.
#pragma once

#include "msm/records.h"

typedef struct {
    u32 first, end;
} Part;

FN Part part_of(Lane lane, u32 capacity, GLOBAL const u32* kept, u32 shift) {
    const u64 length = shift == 0 ? capacity : *kept;
    const Part part = {(u32)(length * lane.group / lane.groups), (u32)(length * (lane.group + 1) / lane.groups)};
    return part;
}

/// Leaves the size of each bin in each part at counters[bin·parts + part]. `own` has a word for each bin.
KERNEL void count_parts(Lane lane, GLOBAL u32* counters, GLOBAL const Entry* entries, u32 capacity,
                        GLOBAL const u32* kept, u32 shift, u32 bits, SHARED u32* own) {
    const Part part = part_of(lane, capacity, kept, shift);
    const u32 mask = (1U << bits) - 1;
    for (u32 bin = 0; bin <= mask; bin++) own[bin] = 0;
    for (u32 i = part.first; i < part.end; i++)
        if (entries[i].bucket != no_bucket) own[entries[i].bucket >> shift & mask]++;
    for (u32 bin = 0; bin <= mask; bin++) counters[bin * lane.groups + lane.group] = own[bin];
}

/// One lane turns sizes into starts.
KERNEL void place_parts(Lane lane, GLOBAL u32* counters, u32 count, GLOBAL u32* kept) {
    if (lane_number(lane) != 0) return;
    u32 start = 0;
    for (u32 i = 0; i < count; i++) {
        const u32 size = counters[i];
        counters[i] = start;
        start += size;
    }
    *kept = start;
}

KERNEL void move_parts(Lane lane, GLOBAL Entry* sorted, GLOBAL const u32* counters, GLOBAL const Entry* entries,
                       u32 capacity, GLOBAL const u32* kept, u32 shift, u32 bits, SHARED u32* own) {
    const Part part = part_of(lane, capacity, kept, shift);
    const u32 mask = (1U << bits) - 1;
    for (u32 bin = 0; bin <= mask; bin++) own[bin] = counters[bin * lane.groups + lane.group];
    for (u32 i = part.first; i < part.end; i++) {
        const Entry entry = entries[i];
        if (entry.bucket != no_bucket) sorted[own[entry.bucket >> shift & mask]++] = entry;
    }
}
