// HMAC (RFC 2104). Included once for each SHA-2 hash, with Word, State, Block and HASH(name) defined: see hmac.h.

/// A block that begins with a digest, and is zero after it.
FN Block HASH(digest_block)(State digest) {
    Block block = {{0}};
    UNROLL
    for (u32 i = 0; i < 8; i++) block.word[i] = digest.word[i];
    return block;
}

/// The digest of a message whose first `blocks` blocks gave `state`, and whose rest is another digest.
FN State HASH(rest_digest)(State state, u32 blocks, State digest) {
    Block block = HASH(digest_block)(digest);
    block.word[8] = (Word)end_marker << (8 * sizeof(Word) - 8);
    block.word[15] = (Word)(8 * (blocks * sizeof block + sizeof digest));
    return HASH(compress)(state, block);
}

/// The state after the key's block, each of whose bytes is changed by `pad`.
OUTLINE State HASH(keyed)(Block key, u32 pad) {
    UNROLL
    for (u32 i = 0; i < 16; i++) key.word[i] ^= ~(Word)0 / 0xff * pad;
    return HASH(compress)(HASH(initial)(), key);
}

OUTLINE State HASH(hmac)(GLOBAL const u8* key, u64 key_size, GLOBAL const u8* message, u64 size) {
    const Block block = key_size > sizeof(Block) ? HASH(digest_block)(HASH(rest)(HASH(initial)(), 0, key, key_size))
                                                 : HASH(block)(key, key_size, 0, 0);
    const State inner = HASH(rest)(HASH(keyed)(block, hmac_inner_pad), 1, message, size);
    return HASH(rest_digest)(HASH(keyed)(block, hmac_outer_pad), 1, inner);
}

#undef Word
#undef State
#undef Block
#undef HASH
