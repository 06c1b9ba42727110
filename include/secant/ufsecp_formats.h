/* Proofs in the formats of UltrafastSecp256k1, which no other library speaks. docs/proofs.md gives their equations.
 * Every operation here is PUBLIC. The rules at the top of proofs.h hold. Scalars count modulo n. */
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

#ifdef __cplusplus
}
#endif

#endif
