// How the sorted entries are shared out. Every share is equally long, wherever buckets begin and end. A bucket belongs
// to the share that has its first entry. What a later share has of it becomes that share's carry, and `carried` names
// the bucket, or no_bucket.
#pragma once

#include "algebra/xyzz.h"
#include "msm/records.h"

typedef struct {
    u32 first, end;
} Share;

FN Share share_of(u32 index, u32 shares, u32 length) {
    const u32 each = (length + shares - 1) / shares, first = index * each;
    const Share share = {first, first + each < length ? first + each : length};
    return share;
}

/// The bucket that the share continues, or no_bucket.
FN u32 continued_bucket(Share share, GLOBAL const Entry* entries) {
    const bool continues =
        share.first > 0 && share.first < share.end && entries[share.first - 1].bucket == entries[share.first].bucket;
    return continues ? entries[share.first].bucket : (u32)no_bucket;
}

FN Affine entry_point_var(Entry entry, GLOBAL const Affine* points) {
    Affine p;
    LOAD_WIDE(p, points + entry.point / 2);
    return affine_neg_if((entry.point & 1) != 0, p);
}
