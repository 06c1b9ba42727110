// HMAC over SHA-256 and SHA-512, and hashes of digests. Their time depends on lengths alone.
#pragma once

#include "hash/sha256.h"
#include "hash/sha512.h"

enum { hmac_inner_pad = 0x36, hmac_outer_pad = 0x5c };

// SHA-256 in the form that sha512.h has.

FN Sha256State sha256_initial(void) { return sha256_begin().state; }

FN Sha256Block sha256_block(GLOBAL const u8* bytes, u64 size, u64 index, u32 marker) {
    Sha256Block block;
    NO_UNROLL
    for (u32 i = 0; i < 16; i++) block.word[i] = message_word(bytes, size, 64 * index + 4 * i, marker);
    return block;
}

OUTLINE Sha256State sha256_rest(Sha256State state, u64 blocks, GLOBAL const u8* bytes, u64 size) {
    Sha256 hash = sha256_resume(state, blocks);
    sha256_absorb(&hash, bytes, size);
    return sha256_finish(hash);
}

#define Word u32
#define State Sha256State
#define Block Sha256Block
#define HASH(name) sha256_##name
#include "hash/hmac_template.h"

#define Word u64
#define State Sha512State
#define Block Sha512Block
#define HASH(name) sha512_##name
#include "hash/hmac_template.h"

/// The hash in progress whose first block gave `state`, and which has taken a digest since.
FN Sha256 sha256_resume_with(Sha256State state, Sha256State digest) {
    const Sha256 hash = {state, sha256_digest_block(digest), 64 + sizeof digest};
    return hash;
}
