// The tree of bucket reduction. It takes two additions a bucket, like the running sum, but only one a level in depth.
//
// Bucket j counts j + 1 times, so a set's sum is T + Σ 2^b·P_b, where T is the total, and the bit sum P_b adds the
// buckets that have bit b in their index. A reduced block keeps T at offset 0 and P_b at 2^b. Joining two blocks of
// 2^level adds their T and their bit sums, and the upper one's T is already where the new bit sum belongs.
#pragma once

#include "ec/xyzz.h"

/// The bucket that addition `i` of a level changes. Its term lies 2^level further on.
FN GLOBAL Xyzz* reduced_into(GLOBAL Xyzz* buckets, u32 i, u32 level) {
    return buckets + (i / (level + 1) << (level + 1)) + ((1U << i % (level + 1)) >> 1);
}
