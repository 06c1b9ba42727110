/* Proofs in the formats of UltrafastSecp256k1, which no other library speaks. docs/proofs.md gives their equations.
 * Every operation here is PUBLIC. The rules at the top of proofs.h hold. Scalars count modulo n, except in a range
 * proof. */
#ifndef SECANT_UFSECP_FORMATS_H
#define SECANT_UFSECP_FORMATS_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Schnorr proofs that the logarithm of a key is known, bound to messages of 32 bytes. The standard is BIP-340.
 *   proofs  64 bytes: x of the nonce, which is malformed unless below p, then s */
SECANT_API secant_status secant_ufsecp_knowledge_verify(secant_context* context, size_t count, secant_column messages,
                                                        secant_column keys, secant_column proofs,
                                                        secant_verdict* verdicts, const secant_monitor* monitor);

/* As secant_dleq_verify, with another transcript and no message. Neither accepts the other's proofs. */
SECANT_API secant_status secant_ufsecp_dleq_verify(secant_context* context, size_t count, secant_column g,
                                                   secant_column a, secant_column b, secant_column c,
                                                   secant_column proofs, secant_verdict* verdicts,
                                                   const secant_monitor* monitor);

typedef struct secant_ufsecp_frost_partials {
    size_t count;
    secant_column hiding_commitments;  /* D, 33 bytes */
    secant_column binding_commitments; /* E, 33 */
    secant_column public_keys;         /* Y, 33 */
    secant_column shares;              /* z, 32; invalid if 0 */
    secant_column binding_factors;     /* rho, 32 */
    secant_column key_factors;         /* k, 32: the challenge times the Lagrange coefficient */
    secant_column negate_nonces;       /* 1 byte: a is -1 if it is not 0, else 1 */
    secant_column negate_keys;         /* 1 byte: b likewise */
} secant_ufsecp_frost_partials;

/* Whether z * G = a * (D + rho * E) + b * k * Y. Nothing is hashed, so a verdict is only as good as the caller's rho
 * and k. secant_frost_verify_shares derives them. */
SECANT_API secant_status secant_ufsecp_frost_verify(secant_context* context,
                                                    const secant_ufsecp_frost_partials* partials,
                                                    secant_verdict* verdicts, const secant_monitor* monitor);

/* THIS PROVES NO RANGE. It checks only the polynomial identity of a range proof, which whoever can open the commitment
 * satisfies for any value, such as 2^64 or -1.
 *   proofs  324 bytes: A, S, T1 and T2 of 65 each, then tau and t */
SECANT_API secant_status secant_ufsecp_polynomial_check(secant_context* context, size_t count,
                                                        secant_column commitments, secant_column proofs,
                                                        secant_bytes value_generator, secant_verdict* verdicts,
                                                        const secant_monitor* monitor);

/* Complete verification of proofs, of 688 bytes, that a Pedersen commitment holds a value below 2^64. They are checked
 * in groups, with weights from the system's randomness; `kernel_seconds` is refused. A scalar not below n is malformed.
 *
 * DO NOT GUARD VALUE WITH IT. The format departs from the Bulletproofs paper in ways that its security proof does not
 * cover: each round's challenge hashes only that round's two points, not the statement or earlier rounds, and the inner
 * product rides on the value generator itself. No forgery is known to us. */
SECANT_API secant_status secant_ufsecp_range_verify(secant_context* context, size_t count, secant_column commitments,
                                                    secant_column proofs, secant_verdict* verdicts,
                                                    const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
