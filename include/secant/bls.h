/* BLS signatures on BLS12-381 as Ethereum's consensus uses them, and hashing to its groups. Every input is public:
 * running time depends on it.
 *
 * A key has 48 bytes and a signature 96, both compressed. A set is a message of any length, a signature, and keys that
 * are added up. Each set gets its own verdict, and a bad one affects no other:
 *   malformed  a key or signature that does not decode to a point of its curve; an index that the table lacks; bits
 *              that do not fit their committee; more than SECANT_BLS_MOST_KEYS keys
 *   invalid    a key that is infinity or outside G1; a signature outside G2; no keys, or keys whose sum is infinity;
 *              a signature that is wrong
 *
 * Adding keys is sound only if their owners have proved that they have the secrets, as validators do by their deposits.
 * Sets are checked together, with fresh secret weights, which passes an invalid one with a probability of 2^-63 at
 * most. Small calls run on the CPU: see secant_context_keep_on_device. If a call fails, every verdict is
 * SECANT_UNCHECKED. */
#ifndef SECANT_BLS_H
#define SECANT_BLS_H

#include "secant/points.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SECANT_BLS_KEY_BYTES = 48, SECANT_BLS_SIGNATURE_BYTES = 96, SECANT_BLS_MOST_KEYS = 131072 };

enum {
    /* A set without keys is valid if its signature is infinity, as in eth_fast_aggregate_verify. */
    SECANT_BLS_ALLOW_NO_KEYS = 1,
    /* A marker bit follows the last member's, as in an attestation. */
    SECANT_BLS_BIT_LIST = 2,
    /* encode_to_curve in place of hash_to_curve. */
    SECANT_BLS_NONUNIFORM = 4
};

/* Verify and FastAggregateVerify. An item of `keys` has all of its set's, one after another. Each is validated. */
SECANT_API secant_status secant_bls_verify(secant_context* context, size_t count, secant_column messages,
                                           secant_column keys, secant_column signatures, unsigned flags,
                                           secant_verdict* verdicts, const secant_monitor* monitor);

/* The one verdict that clients give a whole batch: the worst of these, and invalid if there are none. */
SECANT_API secant_verdict secant_bls_batch_verdict(const secant_verdict* verdicts, size_t count);

/* AggregateVerify: one signature over `count` pairs, at most SECANT_BLS_MOST_KEYS. Messages may repeat. */
SECANT_API secant_status secant_bls_aggregate_verify(secant_context* context, size_t count, secant_column messages,
                                                     secant_column keys, secant_bytes signature,
                                                     secant_verdict* verdict, const secant_monitor* monitor);

/* Each item has up to SECANT_BLS_MOST_KEYS keys, or signatures, one after another. Their sum is compressed, and may be
 * infinity. An item has the worst verdict of its members, and is malformed if it has none. If it is not valid, its sum
 * is zeros. */
SECANT_API secant_status secant_bls_aggregate_keys(secant_context* context, size_t count, secant_column keys,
                                                   secant_output sums, secant_verdict* verdicts,
                                                   const secant_monitor* monitor);
SECANT_API secant_status secant_bls_aggregate_signatures(secant_context* context, size_t count,
                                                         secant_column signatures, secant_output sums,
                                                         secant_verdict* verdicts, const secant_monitor* monitor);

/* Keys that were validated once, by their indices from 0. It takes about 110 bytes for each on the host, and the same
 * on each device that adds some up. Threads may append to it while others verify. */
typedef struct secant_bls_keys secant_bls_keys;

SECANT_API secant_status secant_bls_keys_create(secant_context* context, secant_bls_keys** table);
/* No call on it may be running. NULL is allowed. */
SECANT_API void secant_bls_keys_destroy(secant_bls_keys* table);

/* The keys take the next indices, of which there are 2^30. So does one that is not valid, and each set that it signs
 * gets its verdict or a worse one. If the call fails, the table is as it was. */
SECANT_API secant_status secant_bls_keys_append(secant_bls_keys* table, size_t count, secant_column keys,
                                                secant_verdict* verdicts, const secant_monitor* monitor);
SECANT_API secant_status secant_bls_keys_count(const secant_bls_keys* table, size_t* count);

/* As secant_bls_verify. An item of `indices` is an array of uint32_t, of any alignment. */
SECANT_API secant_status secant_bls_verify_indexed(const secant_bls_keys* table, size_t count, secant_column messages,
                                                   secant_column indices, secant_column signatures, unsigned flags,
                                                   secant_verdict* verdicts, const secant_monitor* monitor);

/* The same, for the members of a committee whose bits are set. Listed items may share one committee's array. Member i
 * has bit i % 8 of byte i / 8, as in SSZ. There must be no byte too many, and no bit beyond the last or the marker. */
SECANT_API secant_status secant_bls_verify_committees(const secant_bls_keys* table, size_t count,
                                                      secant_column messages, secant_column committees,
                                                      secant_column bits, secant_column signatures, unsigned flags,
                                                      secant_verdict* verdicts, const secant_monitor* monitor);

/* RFC 9380's BLS12381G1_XMD:SHA-256_SSWU_RO_, or that of G2; with SECANT_BLS_NONUNIFORM, their _NU_ suites. `messages`
 * has an item of any length for each of `points`. `tag` is the domain separation tag, and must not be empty. */
SECANT_API secant_status secant_bls_hash_to_curve(secant_context* context, secant_group group, secant_bytes tag,
                                                  const secant_point_array* points, secant_column messages,
                                                  unsigned flags, const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
