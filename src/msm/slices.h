// How the sorted entries are cut into slices. Every slice is equally long, wherever buckets begin and end. A bucket
// belongs to the slice that has its first entry. What a later slice has of it becomes that slice's partial bucket sum,
// and `owners` names the bucket, or no_bucket.
#pragma once

#include "ec/xyzz.h"
#include "msm/records.h"

typedef struct {
    u32 first, end;
} Slice;

FN Slice slice_of(u32 index, u32 slices, u32 length) {
    const u32 each = (length + slices - 1) / slices, first = index * each;
    const Slice slice = {first, first + each < length ? first + each : length};
    return slice;
}

/// The bucket that the slice continues, or no_bucket.
FN u32 continued_bucket(Slice slice, GLOBAL const Entry* entries) {
    const bool continues =
        slice.first > 0 && slice.first < slice.end && entries[slice.first - 1].bucket == entries[slice.first].bucket;
    return continues ? entries[slice.first].bucket : (u32)no_bucket;
}

FN Affine entry_point_var(Entry entry, GLOBAL const Affine* points) {
    Affine p;
    LOAD_WIDE(p, points + entry.point / 2);
    return affine_neg_if((entry.point & 1) != 0, p);
}
