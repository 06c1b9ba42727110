// BIP-340's challenge hash, for kernels and for the host.
#pragma once

#include "hash/sha256.h"

/// `r` and `key` have 32 bytes.
FN Sha256State bip340_challenge(GLOBAL const u8* r, GLOBAL const u8* key, GLOBAL const u8* message, u64 message_size) {
    // The state after the block SHA256(tag) ‖ SHA256(tag), for the tag "BIP0340/challenge".
    const Sha256State tagged = {
        {0x9cecba11, 0x23925381, 0x11679112, 0xd1627e0f, 0x97c87550, 0x003cc765, 0x90f61164, 0x33e9b66a}};
    Sha256 hash = sha256_resume(tagged, 1);
    sha256_absorb(&hash, r, 32);
    sha256_absorb(&hash, key, 32);
    sha256_absorb(&hash, message, message_size);
    return sha256_finish(hash);
}
