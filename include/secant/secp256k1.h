/* Batches of secp256k1 signatures. Every input here is public: running time depends on it.
 *
 * Numbers are 32 bytes, big-endian; n is the group order. Each item gets a verdict, and a bad one affects no other.
 * A batch may be empty. If the call fails, every verdict is SECANT_UNCHECKED.
 * A column whose common size is wrong is SECANT_BAD_ARGUMENT; a listed item of the wrong size is malformed.
 * Outputs must not overlap inputs. */
#ifndef SECANT_SECP256K1_H
#define SECANT_SECP256K1_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /* A signature with s > n/2 is invalid, as in Bitcoin's relay policy and in Ethereum's transactions since
     * Homestead. Without this flag it is accepted, as in Bitcoin's consensus rules and Ethereum's ecrecover. */
    SECANT_LOW_S = 1,
    /* Signatures are DER, without the sighash byte, and are parsed as laxly as Bitcoin Core parses them. BIP-66's
     * stricter encoding is a rule of script, and is not checked. */
    SECANT_DER = 2,
    /* r and s are each little-endian, as libsecp256k1 keeps a signature in memory. Not with SECANT_DER. */
    SECANT_LITTLE_ENDIAN = 8
};

/* ECDSA. With SECANT_DER alone, an item is valid exactly if Bitcoin Core's CPubKey::Verify accepts it.
 *   messages    32 bytes: the hash that was signed
 *   keys        33 bytes (02, 03) or 65 (04; 06 and 07 with the parity of y); list the items to mix them
 *   signatures  64 bytes, r then s; or DER
 * Malformed: a key that is not on the curve; r or s outside 1 to n - 1; DER that cannot be parsed. */
SECANT_API secant_status secant_ecdsa_verify(secant_context* context, size_t count, secant_column messages,
                                             secant_column keys, secant_column signatures, unsigned flags,
                                             secant_verdict* verdicts, const secant_monitor* monitor);

/* BIP-340.
 *   messages    any length
 *   keys        32 bytes, x only
 *   signatures  64 bytes, r then s
 * Malformed: a key that is not on the curve; r not below p; s not below n.
 * A large batch goes through batch verification, with secret random weights, for as long as its items are valid.
 * That passes an invalid signature with a probability of at most 2^-127. */
SECANT_API secant_status secant_schnorr_verify(secant_context* context, size_t count, secant_column messages,
                                               secant_column keys, secant_column signatures, secant_verdict* verdicts,
                                               const secant_monitor* monitor);

/* Recovers the key that made each ECDSA signature. The only flag is SECANT_LOW_S.
 *   messages      32 bytes
 *   signatures    64 bytes, r then s
 *   recovery_ids  1 byte: 0 to 3, or 27 or 28 for 0 and 1
 *   keys          out: 33 bytes (compressed) or 65 (uncompressed)
 *   addresses     out: 20 bytes, the key's Ethereum address
 * An output whose members are all zero is left out. Outputs are zeros for an item that is not valid, and mean nothing
 * if the call fails. Malformed: r or s outside 1 to n - 1; another id. Invalid: no key fits. */
SECANT_API secant_status secant_ecdsa_recover(secant_context* context, size_t count, secant_column messages,
                                              secant_column signatures, secant_column recovery_ids, unsigned flags,
                                              secant_output keys, secant_output addresses, secant_verdict* verdicts,
                                              const secant_monitor* monitor);

/* Valid signatures for benchmarks and tests, each with its own message and key, and the same on every device.
 * Anyone can derive their private keys from the seed. Messages have 32 bytes.
 *   ECDSA    keys of 33 bytes; signatures of 64 bytes with low s, or of 65 with the recovery id last
 *   BIP-340  keys of 32 bytes; signatures of 64 */
SECANT_API secant_status secant_ecdsa_samples(secant_context* context, size_t count, uint64_t seed,
                                              secant_output messages, secant_output keys, secant_output signatures);
SECANT_API secant_status secant_schnorr_samples(secant_context* context, size_t count, uint64_t seed,
                                                secant_output messages, secant_output keys, secant_output signatures);

#ifdef __cplusplus
}
#endif

#endif
