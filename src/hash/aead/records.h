// What the host and the kernel exchange. A message travels as segments, which lanes treat independently: first those
// of its associated data, if it has any, then at least one of its text.
#pragma once

#include "hash/chacha20.h"
#include "hash/poly1305.h"

enum { segment_blocks = 4, segment_bytes = 64 * segment_blocks };

enum {
    segment_encrypts = 1,    ///< the tag covers the result, and not the input
    segment_is_last = 2,     ///< the two lengths follow it
    segment_splits_pad = 4,  ///< a short last chunk and its padding count as two chunks
};

typedef struct {
    ChachaBlock data[segment_blocks];  ///< `size` bytes, then zeros
    ChachaInput cipher;                ///< with the counter of the first block
    u64 associated_size, text_size;    ///< of the whole message
    u64 chunks_after;                  ///< that Poly1305 takes from the later segments
    u32 size;
    u32 flags;
} Segment;

typedef struct {
    ChachaBlock data[segment_blocks];  ///< `size` bytes of the input xor the keystream
    u32 s[4];                          ///< the second half of the one-time key
    Poly1305 partial;                  ///< the tag is s plus the partial sums of all segments
    u32 done;                          ///< 1
} SegmentResult;
