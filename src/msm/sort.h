// One pass of a counting sort of entries, by bucket >> shift. sort.cpp makes two, the high bits first.
//
// A group takes a tile of entries and counts them in shared memory, so that it needs one global atomic for each bin
// that it meets, however skewed the scalars are. Its window of bins begins at that of its first entry's bucket & mask.
// An entry beyond the window goes to the global counter by itself.
#pragma once

#include "msm/records.h"

typedef struct {
    u32 first, end, first_bin;
} Tile;

/// The list has `capacity` entries in the first pass, where the mask is 0, and after that as many as were kept.
FN Tile tile_of(Lane lane, GLOBAL const Entry* entries, u32 capacity, GLOBAL const u32* kept, u32 tile_size, u32 shift,
                u32 mask) {
    const u32 length = mask == 0 ? capacity : *kept, first = lane.group * tile_size;
    const Tile tile = {first, first + tile_size < length ? first + tile_size : length,
                       first < length ? (entries[first].bucket & mask) >> shift : 0};
    return tile;
}

/// Counts the tile in `window`, and adds that to `counters`. What they held before is left in the window.
FN void claim_window(Lane lane, Tile tile, GLOBAL const Entry* entries, u32 shift, GLOBAL u32* counters,
                     SHARED u32* window, bool count_beyond) {
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size) window[slot] = 0;
    group_barrier();
    for (u32 i = tile.first + lane.index; i < tile.end; i += lane.group_size) {
        const u32 bucket = entries[i].bucket, slot = (bucket >> shift) - tile.first_bin;
        if (bucket == no_bucket) continue;
        if (slot < sort_window)
            atomic_add_shared(window + slot, 1);
        else if (count_beyond)
            atomic_add_global(counters + (bucket >> shift), 1);
    }
    group_barrier();
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size)
        if (window[slot] != 0) window[slot] = atomic_add_global(counters + tile.first_bin + slot, window[slot]);
}

/// Adds the size of each bin to its counter.
OCCUPANCY(1024, 2)
KERNEL void count_bins(Lane lane, GLOBAL u32* counters, GLOBAL const Entry* entries, u32 capacity,
                       GLOBAL const u32* kept, u32 tile_size, u32 shift, u32 mask, SHARED u32* window) {
    const Tile tile = tile_of(lane, entries, capacity, kept, tile_size, shift, mask);
    claim_window(lane, tile, entries, shift, counters, window, true);
}

/// Turns sizes into starts. Group g takes `span` counters, whose bins begin where `ends[g − 1]` says.
/// `totals` has a word for each lane.
KERNEL void place_bins(Lane lane, GLOBAL u32* counters, u32 span, GLOBAL const u32* ends, SHARED u32* totals) {
    const u32 share = (span + lane.group_size - 1) / lane.group_size, first = lane.index * share;
    const u32 end = first + share < span ? first + share : span;
    GLOBAL u32* own = counters + lane.group * span;
    u32 total = 0;
    for (u32 i = first; i < end; i++) total += own[i];
    totals[lane.index] = total;
    group_barrier();
    u32 start = lane.group == 0 ? 0 : ends[lane.group - 1];
    for (u32 i = 0; i < lane.index; i++) start += totals[i];
    for (u32 i = first; i < end; i++) {
        const u32 size = own[i];
        own[i] = start;
        start += size;
    }
}

/// Moves each entry that has a bucket to its bin, which turns the counters from starts into ends.
OCCUPANCY(1024, 2)
KERNEL void fill_bins(Lane lane, GLOBAL Entry* sorted, GLOBAL u32* counters, GLOBAL const Entry* entries, u32 capacity,
                      GLOBAL const u32* kept, u32 tile_size, u32 shift, u32 mask, SHARED u32* window) {
    const Tile tile = tile_of(lane, entries, capacity, kept, tile_size, shift, mask);
    claim_window(lane, tile, entries, shift, counters, window, false);
    group_barrier();
    for (u32 i = tile.first + lane.index; i < tile.end; i += lane.group_size) {
        const Entry entry = entries[i];
        const u32 bin = entry.bucket >> shift, slot = bin - tile.first_bin;
        if (entry.bucket == no_bucket) continue;
        sorted[slot < sort_window ? atomic_add_shared(window + slot, 1) : atomic_add_global(counters + bin, 1)] = entry;
    }
}
