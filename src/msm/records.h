// What the host and the kernels of this folder agree on.
#pragma once

/// One digit of one scalar: a point to add to a bucket.
typedef struct ALIGNED(8) {
    u32 bucket;
    u32 point;  ///< twice its index, plus 1 if it is to be negated
} Entry;

enum { no_bucket = 0x7fffffff, no_point = 0x7fffffff /* an index that stands for infinity */ };

/// 32 bits of a density bitmap.
typedef struct {
    u32 bits;
    u32 ones_before;
} DensityWord;

enum {
    sort_window = 4096,  ///< bins that a group counts in shared memory
    accumulate_group_size = 128
};

/// Groups of `accumulate` whose registers fit in a multiprocessor, for coordinates of this size.
#define ACCUMULATE_GROUPS(bytes) ((bytes) <= 32 ? 4 : (bytes) <= 48 ? 3 : 2)
/// The same for `add_pairs`.
#define PAIR_GROUPS(bytes) ((bytes) <= 32 ? 4 : (bytes) <= 64 ? 3 : 2)
