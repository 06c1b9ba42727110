// expand_message_xmd of RFC 9380 over SHA-256, for kernels and for the host. A `tag` has its size as its last byte.
#pragma once

#include "hash/sha256.h"

enum { field_element_bytes = 64 };  // L of the suites on BLS12-381

/// b₀, from which all `length` bytes follow.
FN Sha256State expansion_seed(GLOBAL const u8* message, u64 size, u32 length, GLOBAL const u8* tag, u32 tag_size) {
    const Sha256Block zeros = {{0}};
    Sha256 hash = sha256_resume(sha256_compress(sha256_begin().state, zeros), 1);
    sha256_absorb(&hash, message, size);
    sha256_append(&hash, length >> 8 << 24, 1);
    sha256_append(&hash, length << 24, 1);
    sha256_append(&hash, 0, 1);
    sha256_absorb(&hash, tag, tag_size);
    return sha256_finish(hash);
}

/// bᵢ, from bᵢ₋₁; for i = 1, from zeros.
OUTLINE Sha256State expansion_block(Sha256State seed, Sha256State previous, u32 i, GLOBAL const u8* tag, u32 tag_size) {
    Sha256 hash = sha256_begin();
    for (u32 k = 0; k < 8; k++) sha256_append(&hash, seed.word[k] ^ previous.word[k], 4);
    sha256_append(&hash, i << 24, 1);
    sha256_absorb(&hash, tag, tag_size);
    return sha256_finish(hash);
}
