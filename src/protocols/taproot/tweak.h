// BIP-341's tweak.
#pragma once

#include "protocols/secp256k1/encoding.h"

/// "TapTweak"
FN Sha256 tap_tweak_hash(void) {
    const Sha256State tagged = {
        {0xd129a2f3, 0x701c655d, 0x6583b6c3, 0xb9419727, 0x95f4e232, 0x94fd54f4, 0xa2ae8d85, 0x47ca590b}};
    return sha256_resume(tagged, 1);
}

/// Both have 32 bytes, unless there is no root.
FN FrInt tap_tweak(GLOBAL const u8* key, GLOBAL const u8* root, bool has_root) {
    Sha256 hash = tap_tweak_hash();
    sha256_absorb(&hash, key, 32);
    sha256_absorb(&hash, root, has_root ? 32 : 0);
    return digest_as_integer(sha256_finish(hash));
}
