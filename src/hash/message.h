// Reading a message as the hashes of Merkle and Damgård's kind pad it.
#pragma once

#ifndef AFTER_HASHING
/// Follows each block, with the bytes so far. See host.hpp.
#define AFTER_HASHING(bytes) (void)0
#endif

/// The byte that follows a message. A key of HMAC has 0 in its place.
enum { end_marker = 0x80 };

/// The big-endian word at byte `at` of the bytes, which `marker` and then zeros follow.
FN u32 message_word(GLOBAL const u8* bytes, u64 size, u64 at, u32 marker) {
    u32 word = 0;
    if (at > size) return word;
    UNROLL
    for (u32 i = 0; i < 4; i++) word = word << 8 | (at + i < size ? bytes[at + i] : at + i == size ? marker : 0);
    return word;
}
