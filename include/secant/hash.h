/* Batches of hashes. Every operation here is SECRET: its time and the addresses that it touches depend on lengths
 * alone, and the copies of its inputs and outputs are wiped from device and staging memory before it returns.
 *
 * Messages and keys may have any length, so no item can fail. An item of more than 1024 bytes, key or stream included,
 * is hashed by the host's threads, since one hash cannot be spread over lanes. If a call fails, its outputs mean
 * nothing. Outputs must not overlap inputs. */
#ifndef SECANT_HASH_H
#define SECANT_HASH_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* With the size of each one's digest. */
typedef enum secant_hash_function SECANT_ANY_VALUE {
    SECANT_SHA256 = 0,    /* 32 bytes */
    SECANT_HASH256 = 1,   /* 32: SHA-256 of SHA-256, not reversed */
    SECANT_SHA512 = 2,    /* 64 */
    SECANT_RIPEMD160 = 3, /* 20 */
    SECANT_HASH160 = 4,   /* 20: RIPEMD-160 of SHA-256, as of a public key of 33 or 65 bytes, which is not parsed */
    SECANT_KECCAK256 = 5  /* 32: as Ethereum uses it, which is not SHA3-256 */
} secant_hash_function;

SECANT_API secant_status secant_hash(secant_context* context, secant_hash_function function, size_t count,
                                     secant_column messages, secant_output digests, const secant_monitor* monitor);

/* RFC 2104, over SECANT_SHA256 or SECANT_SHA512. */
SECANT_API secant_status secant_hmac(secant_context* context, secant_hash_function function, size_t count,
                                     secant_column keys, secant_column messages, secant_output digests,
                                     const secant_monitor* monitor);

/* BIP-340's tagged hash: the SHA-256 of tag_hash, tag_hash and the message. `tag_hash` is the SHA-256 of the tag. */
SECANT_API secant_status secant_tagged_hash(secant_context* context, const uint8_t tag_hash[32], size_t count,
                                            secant_column messages, secant_output digests,
                                            const secant_monitor* monitor);

/* A SHA-256 in progress. It begins as all zeros, and may be copied. It holds up to 63 bytes of the message. */
typedef struct secant_sha256_stream {
    uint64_t opaque[13];
} secant_sha256_stream;

/* Appends part i to stream i. If the call fails, the streams mean nothing. */
SECANT_API secant_status secant_sha256_update(secant_context* context, size_t count, secant_sha256_stream* streams,
                                              secant_column parts, const secant_monitor* monitor);

/* The digest of what each stream has taken so far. */
SECANT_API secant_status secant_sha256_finish(secant_context* context, size_t count,
                                              const secant_sha256_stream* streams, secant_output digests);

#ifdef __cplusplus
}
#endif

#endif
