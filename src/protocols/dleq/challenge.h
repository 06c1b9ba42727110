// The transcript of a proof that two discrete logarithms are equal: BIP-374's, or UltrafastSecp256k1's.
#pragma once

#include "protocols/secp256k1/verifier.h"

/// "BIP0374/challenge"
FN Sha256 bip374_hash(void) {
    const Sha256State tagged = {
        {0x24f1c9c7, 0xd1538c75, 0xc9874ae8, 0x6566de76, 0x487843c9, 0xc13d8026, 0x39a2f3ef, 0x2ad0fcb3}};
    return sha256_resume(tagged, 1);
}

/// "ZK/dleq"
FN Sha256 ufsecp_dleq_hash(void) {
    const Sha256State tagged = {
        {0xad61ec8e, 0x5a747086, 0x1dd98eef, 0xe172f2ff, 0x9b119897, 0x02f290dd, 0x21ffc089, 0x0a5520b9}};
    return sha256_resume(tagged, 1);
}

/// A DLEQ challenge up to the nonces. `points` are the two bases and the two products, `stride` bytes apart.
OUTLINE Sha256 dleq_statement(bool is_bip374, GLOBAL const u8* points, u32 stride) {
    Sha256 hash = is_bip374 ? bip374_hash() : ufsecp_dleq_hash();
    NO_UNROLL
    for (u32 order = is_bip374 ? 0x0312 : 0x3210, i = 0; i < 4; i++, order >>= 4)
        transcript_encoded(&hash, points + stride * (order % 16));
    return hash;
}
