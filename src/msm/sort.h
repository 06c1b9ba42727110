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

/// Counts the tile in `window`. Entries beyond it are added to `counters` if `count_beyond` says so.
FN void count_tile(Lane lane, Tile tile, GLOBAL const Entry* entries, u32 shift, SHARED u32* window,
                   GLOBAL u32* counters, bool count_beyond) {
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size) window[slot] = 0;
    group_barrier();
    // Four reads are under way at once.
    for (u32 i = tile.first + lane.index; i < tile.end; i += 4 * lane.group_size) {
        u32 buckets[4];
        UNROLL
        for (u32 j = 0; j < 4; j++)
            buckets[j] = i + j * lane.group_size < tile.end ? entries[i + j * lane.group_size].bucket : (u32)no_bucket;
        UNROLL
        for (u32 j = 0; j < 4; j++) {
            const u32 slot = (buckets[j] >> shift) - tile.first_bin;
            if (buckets[j] == no_bucket) continue;
            if (slot < sort_window)
                atomic_add_shared(window + slot, 1);
            else if (count_beyond)
                atomic_add_global(counters + (buckets[j] >> shift), 1);
        }
    }
    group_barrier();
}

/// Adds the size of each bin to its counter.
OCCUPANCY(1024, 2)
KERNEL void count_bins(Lane lane, GLOBAL u32* counters, GLOBAL const Entry* entries, u32 capacity,
                       GLOBAL const u32* kept, u32 tile_size, u32 shift, u32 mask, SHARED u32* window) {
    const Tile tile = tile_of(lane, entries, capacity, kept, tile_size, shift, mask);
    count_tile(lane, tile, entries, shift, window, counters, true);
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size)
        if (window[slot] != 0) atomic_add_global(counters + tile.first_bin + slot, window[slot]);
}

/// Group g adds up `span` counters in `totals[g]`, each rounded up to a multiple of `padding` + 1.
KERNEL void total_bins(Lane lane, GLOBAL u32* totals, GLOBAL const u32* counters, u32 span, u32 padding) {
    u32 total = 0;
    for (u32 i = lane.index; i < span; i += lane.group_size)
        total += (counters[lane.group * span + i] + padding) & ~padding;
    atomic_add_global(totals + lane.group, total);
}

/// Turns sizes into starts, which are multiples of `padding` + 1. Group g takes `span` counters, whose bins begin where
/// `ends[g − 1]` says. `totals` has a word for each lane.
KERNEL void place_bins(Lane lane, GLOBAL u32* counters, u32 span, u32 padding, GLOBAL const u32* ends,
                       SHARED u32* totals) {
    const u32 share = (span + lane.group_size - 1) / lane.group_size, first = lane.index * share;
    const u32 end = first + share < span ? first + share : span;
    GLOBAL u32* own = counters + lane.group * span;
    u32 total = 0;
    for (u32 i = first; i < end; i++) total += (own[i] + padding) & ~padding;
    totals[lane.index] = total;
    group_barrier();
    u32 start = lane.group == 0 ? 0 : ends[lane.group - 1];
    for (u32 i = 0; i < lane.index; i++) start += totals[i];
    for (u32 i = first; i < end; i++) {
        const u32 size = (own[i] + padding) & ~padding;
        own[i] = start;
        start += size;
    }
}

/// Moves each entry that has a bucket to its bin, which turns the counters from starts into ends.
///
/// Scattered writes are slow, so the tile's indices are first gathered by bin in `order`, and neighbouring lanes then
/// write neighbouring entries. A tile has fewer than 2^16 entries, and `taken` is one word.
OCCUPANCY(1024, 2)
KERNEL void fill_bins(Lane lane, GLOBAL Entry* sorted, GLOBAL u32* counters, GLOBAL const Entry* entries, u32 capacity,
                      GLOBAL const u32* kept, u32 tile_size, u32 shift, u32 mask, SHARED u32* window, SHARED u32* order,
                      SHARED u32* taken) {
    const Tile tile = tile_of(lane, entries, capacity, kept, tile_size, shift, mask);
    if (lane.index == 0) *taken = 0;
    count_tile(lane, tile, entries, shift, window, counters, false);

    // A slot gets its bin's size in the high half, and its next place in `order` in the low.
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size)
        if (window[slot] != 0) window[slot] = window[slot] << 16 | atomic_add_shared(taken, window[slot]);
    group_barrier();
    for (u32 i = tile.first + lane.index; i < tile.end; i += lane.group_size) {
        const u32 bucket = entries[i].bucket, slot = (bucket >> shift) - tile.first_bin;
        if (bucket == no_bucket) continue;
        if (slot < sort_window)
            order[atomic_add_shared(window + slot, 1) & 0xffff] = i;
        else
            sorted[atomic_add_global(counters + (bucket >> shift), 1)] = entries[i];
    }
    group_barrier();

    // Now it gets the distance from its bin's places in `order` to those in `sorted`.
    for (u32 slot = lane.index; slot < sort_window; slot += lane.group_size) {
        const u32 size = window[slot] >> 16, end = window[slot] & 0xffff;
        if (size != 0) window[slot] = atomic_add_global(counters + tile.first_bin + slot, size) + size - end;
    }
    group_barrier();
    for (u32 place = lane.index; place < *taken; place += lane.group_size) {
        const Entry entry = entries[order[place]];
        sorted[place + window[(entry.bucket >> shift) - tile.first_bin]] = entry;
    }
}

/// A lane fills the gap after one of `count` bins.
KERNEL void pad_bins(Lane lane, GLOBAL Entry* sorted, GLOBAL const u32* ends, u32 count, u32 padding) {
    const Entry infinity = {lane_number(lane), 2U * no_point};
    if (infinity.bucket >= count) return;
    for (u32 i = ends[infinity.bucket]; (i & padding) != 0; i++) sorted[i] = infinity;
}
