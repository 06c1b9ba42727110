// The transcript of UltrafastSecp256k1's proof that a discrete logarithm is known.
#pragma once

#include "protocols/secp256k1/verifier.h"

/// "ZK/knowledge"
FN Sha256 knowledge_hash(void) {
    const Sha256State tagged = {
        {0xd88665c6, 0x57be7980, 0x8fb37fd8, 0x485fc7f8, 0x82a5716b, 0x1db3ed4d, 0x9dacd635, 0xea1cfaa4}};
    return sha256_resume(tagged, 1);
}

OUTLINE Fr knowledge_challenge(GLOBAL const u8* r, GLOBAL const u8* key, GLOBAL const u8* message) {
    Sha256 hash = knowledge_hash();
    sha256_absorb(&hash, r, 32);
    transcript_encoded(&hash, key);
    transcript_point(&hash, affine_generator());
    sha256_absorb(&hash, message, 32);
    return transcript_scalar(&hash);
}
