// ChaCha20-Poly1305 on segments. Keys and texts are secret: only sizes and flags steer a branch or an address.
#pragma once

#include "hash/aead/records.h"
#include "runtime/stack.h"

FN u32 at_most(u32 n, u32 limit) { return n < limit ? n : limit; }

/// Absorbs the first `size` bytes of a block, padded to whole chunks.
FN Poly1305 absorb_block(Poly1305 sum, Poly1305 r, ChachaBlock block, u32 size, bool splits_pad) {
    UNROLL
    for (u32 chunk = 0; chunk < 4; chunk++) {
        if (16 * chunk >= size) continue;
        const u32 used = at_most(size - 16 * chunk, 16);
        u32 words[4];
        UNROLL
        for (u32 i = 0; i < 4; i++) {
            const u32 bytes = at_most(used - at_most(used, 4 * i), 4);
            words[i] = block.word[4 * chunk + i] & (u32)(((u64)1 << 8 * bytes) - 1);
        }
        sum = poly1305_absorb(sum, r, words, splits_pad ? used : 16);
    }
    return sum;
}

OUTLINE void crypt_segment(GLOBAL SegmentResult* out, GLOBAL const Segment* in) {
    const ChachaInput cipher = in->cipher;
    const u32 size = in->size, flags = in->flags;
    const bool splits_pad = (flags & segment_splits_pad) != 0;

    const ChachaBlock one_time_key = chacha20_block(cipher, 0U - cipher.counter);
    const Poly1305 r = poly1305_clamp(one_time_key.word);
    UNROLL
    for (u32 i = 0; i < 4; i++) out->s[i] = one_time_key.word[4 + i];

    Poly1305 sum = {{0}};
    NO_UNROLL
    for (u32 block = 0; 64 * block < size; block++) {
        ChachaBlock given = in->data[block], result = chacha20_block(cipher, block);
        UNROLL
        for (u32 i = 0; i < 16; i++) result.word[i] ^= given.word[i];
        out->data[block] = result;
        if ((flags & segment_encrypts) != 0) given = result;
        sum = absorb_block(sum, r, given, size - 64 * block, splits_pad);
    }
    if ((flags & segment_is_last) != 0) {
        const u32 zeros[4] = {0}, lengths[4] = {(u32)in->associated_size, (u32)(in->associated_size >> 32),
                                                (u32)in->text_size, (u32)(in->text_size >> 32)};
        if (splits_pad && size % 16 != 0) sum = poly1305_absorb(sum, r, zeros, 16 - size % 16);
        sum = poly1305_absorb(sum, r, lengths, 16);
    }
    out->partial = poly1305_skip(sum, r, in->chunks_after);
    out->done = 1;
}

/// A lane does one segment.
KERNEL void crypt_segments(Lane lane, GLOBAL SegmentResult* results, GLOBAL const Segment* segments, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    crypt_segment(results + i, segments + i);
    wipe_stack();
}
