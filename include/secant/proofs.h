/* Batches of checks on secp256k1 keys and proofs. Every operation here is PUBLIC: its time depends on its inputs.
 *
 * The rules at the top of secp256k1.h hold. A point has 33 bytes (02, 03) or 65 (04), unless one size is given, and is
 * malformed if it is not on the curve. Where an input may be empty, a column of all zeros leaves it out for every item.
 * Calls that take several passes refuse a monitor's `kernel_seconds`: the sum, and FROST's shares. */
#ifndef SECANT_PROOFS_H
#define SECANT_PROOFS_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each key is valid or malformed. One of 32 bytes is x only. */
SECANT_API secant_status secant_keys_validate(secant_context* context, size_t count, secant_column keys,
                                              secant_verdict* verdicts, const secant_monitor* monitor);

/* The sum of scalars[i] * points[i], compressed; 33 zeros for infinity. Scalars count modulo n. Each term is valid, or
 * is malformed and left out of the sum. */
SECANT_API secant_status secant_keys_sum(secant_context* context, size_t count, secant_column scalars,
                                         secant_column points, uint8_t sum[33], secant_verdict* verdicts,
                                         const secant_monitor* monitor);

/* BIP-341: whether each output key commits to an internal key and a script tree.
 *   internal_keys  32 bytes, x only
 *   merkle_roots   32 bytes, or empty for no tree
 *   output_keys    32 bytes, x only
 *   parities       1 byte: 1 if the output key's y is odd, else 0, as in a control block; or empty for either
 * Malformed: an internal key that is not on the curve; an output key not below p; another parity. */
SECANT_API secant_status secant_taproot_verify(secant_context* context, size_t count, secant_column internal_keys,
                                               secant_column merkle_roots, secant_column output_keys,
                                               secant_column parities, secant_verdict* verdicts,
                                               const secant_monitor* monitor);

/* The same for tweaks that the caller has hashed: 32 bytes, and malformed unless below n. */
SECANT_API secant_status secant_tweak_verify(secant_context* context, size_t count, secant_column internal_keys,
                                             secant_column tweaks, secant_column output_keys, secant_column parities,
                                             secant_verdict* verdicts, const secant_monitor* monitor);

/* BIP-374: whether A = a * G and C = a * B for one number a.
 *   g         a point, or empty for the curve's generator
 *   proofs    64 bytes, e then s; malformed unless s is below n
 *   messages  32 bytes, or empty */
SECANT_API secant_status secant_dleq_verify(secant_context* context, size_t count, secant_column g, secant_column a,
                                            secant_column b, secant_column c, secant_column proofs,
                                            secant_column messages, secant_verdict* verdicts,
                                            const secant_monitor* monitor);

/* What a coordinator holds after both rounds of some signings of RFC 9591's FROST(secp256k1, SHA-256).
 * Points have 33 bytes. */
typedef struct secant_frost_signings {
    size_t count;
    const size_t* signers; /* how many take part in each */
    secant_column group_keys;
    secant_column messages; /* any length */
} secant_frost_signings;

/* One item for each signer: those of the first signing, in any order, then those of the next. */
typedef struct secant_frost_shares {
    size_t count;
    secant_column identifiers; /* 32 bytes */
    secant_column hiding_commitments;
    secant_column binding_commitments;
    secant_column public_keys; /* the signer's own */
    secant_column shares;      /* 32 bytes */
} secant_frost_shares;

/* verify_signature_share, with a verdict for each signer. A public key that is no point, or a share that is missing or
 * not below n, is malformed alone. Every share of a signing is malformed if its group key or a commitment is no point,
 * an identifier is repeated or outside 1 to n - 1, the group commitment is infinity, or it has over 4096 signers. */
SECANT_API secant_status secant_frost_verify_shares(secant_context* context, const secant_frost_signings* signings,
                                                    const secant_frost_shares* shares, secant_verdict* verdicts,
                                                    const secant_monitor* monitor);

enum { SECANT_ECDSA_TRACE_BYTES = 11 * 32, SECANT_SCHNORR_TRACE_BYTES = 7 * 32 };

/* Verification with its intermediate values, as the witness of a circuit. Messages have 32 bytes, and signatures 64.
 * R is the nonce that verification computes. A trace is zeros if the item is malformed, or R is infinity.
 *   ECDSA    message z, r, s, x and y of the key, 1/s, z/s, r/s, x and y of R, x of R modulo n. High s is accepted.
 *   BIP-340  message, r, s, x of the key, the even y at r, y of the key, the challenge. Keys are x only, and an r at
 *            which there is no point is malformed. */
SECANT_API secant_status secant_ecdsa_trace(secant_context* context, size_t count, secant_column messages,
                                            secant_column keys, secant_column signatures, secant_output traces,
                                            secant_verdict* verdicts, const secant_monitor* monitor);
SECANT_API secant_status secant_schnorr_trace(secant_context* context, size_t count, secant_column messages,
                                              secant_column keys, secant_column signatures, secant_output traces,
                                              secant_verdict* verdicts, const secant_monitor* monitor);

/* With the parts of a row, and their sizes. The last three are for ufsecp_formats.h. */
typedef enum secant_proof_sample SECANT_ANY_VALUE {
    SECANT_SAMPLE_TAPROOT = 0,     /* internal key 32, Merkle root 32, output key 32, parity 1 */
    SECANT_SAMPLE_DLEQ = 1,        /* G, B, A and C 33 each, proof 64, message 32 */
    SECANT_SAMPLE_UFSECP_DLEQ = 2, /* G, B, A and C 65 each, proof 64 */
    SECANT_SAMPLE_KNOWLEDGE = 3,   /* message 32, key 65, proof 64 */
    SECANT_SAMPLE_FROST = 4        /* the columns of secant_ufsecp_frost_partials in their order, 197 in all */
} secant_proof_sample;

/* Of one row; 0 for an unknown kind. */
SECANT_API size_t secant_proof_sample_size(secant_proof_sample kind);

/* Valid items for benchmarks and tests, all different, and the same on every device. Anyone can derive their secrets
 * from the seed. */
SECANT_API secant_status secant_proof_samples(secant_context* context, secant_proof_sample kind, size_t count,
                                              uint64_t seed, secant_output rows);

#ifdef __cplusplus
}
#endif

#endif
