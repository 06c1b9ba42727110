// Item i hashes the first i bytes of a text.
#pragma once

#include "hash/keccak.h"
#include "hash/sha256.h"

/// Absorbs them in two parts, which leave every alignment pending.
KERNEL void sha256_prefixes(Lane lane, GLOBAL u8* digests, GLOBAL const u8* text, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Sha256 hash = sha256_begin();
    sha256_absorb(&hash, text, i / 3);
    sha256_absorb(&hash, text + i / 3, i - i / 3);
    sha256_store(digests + 32 * i, sha256_finish(hash));
}

KERNEL void keccak_prefixes(Lane lane, GLOBAL u8* digests, GLOBAL const u8* text, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) keccak256(digests + 32 * i, 32, text, i);
}
