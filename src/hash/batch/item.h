// One item of a batch of hashes, for kernels and for the host. It has a message and, for some tasks, a key.
#pragma once

#include "hash/batch/records.h"
#include "hash/hmac.h"
#include "hash/keccak.h"
#include "hash/ripemd160.h"

STATIC_ASSERT(stream_fits, sizeof(Sha256) == sha256_stream_bytes);

/// `key` is aligned for the stream that it holds.
FN Sha256 sha256_stream_load(GLOBAL const u8* key) {
    const Sha256 hash = *(GLOBAL const Sha256*)key;
    return hash.size == 0 ? sha256_begin() : hash;
}

OUTLINE void hash_item(u32 task, GLOBAL u8* out, GLOBAL const u8* key, u64 key_size, GLOBAL const u8* message,
                       u64 size) {
    if (task == task_sha512 || task == task_hmac_sha512) {
        sha512_store(out, task == task_sha512 ? sha512_rest(sha512_initial(), 0, message, size)
                                              : sha512_hmac(key, key_size, message, size));
    } else if (task == task_ripemd160 || task == task_hash160) {
        ripemd_store(out, task == task_ripemd160
                              ? ripemd160(message, size)
                              : ripemd160_of_digest(sha256_rest(sha256_initial(), 0, message, size)));
    } else if (task == task_keccak256) {
        keccak256(out, 32, message, size);
    } else if (task == task_hmac_sha256) {
        sha256_store(out, sha256_hmac(key, key_size, message, size));
    } else {
        Sha256 hash =
            task == task_sha256_update || task == task_sha256_finish ? sha256_stream_load(key) : sha256_begin();
        for (u32 i = 0; task == task_tagged && i < 2; i++) sha256_absorb(&hash, key, key_size);
        sha256_absorb(&hash, message, size);
        if (task == task_sha256_update) {
            *(GLOBAL Sha256*)out = hash;
            return;
        }
        const Sha256State digest = sha256_finish(hash);
        sha256_store(out, task == task_hash256 ? sha256_rest_digest(sha256_initial(), 0, digest) : digest);
    }
}
