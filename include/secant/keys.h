/* Batches of work with secp256k1 secret keys: public keys, signing, ECDH, BIP-32 and tweaks.
 *
 * Every operation here is SECRET. No branch and no address depends on an input that is marked so, and the copies of all
 * inputs and outputs are wiped from device and staging memory before the call returns. Verdicts and lengths are public.
 * The caller's own memory is the caller's to wipe. docs/secrets.md says what this rests on.
 *
 * A secret key is 32 bytes, big-endian; it is malformed unless it is from 1 to n - 1. A public key that goes in has 33
 * or 65 bytes, as for secant_ecdsa_verify; one that comes out has 32 (x only), 33 or 65. Outputs are zeros for an item
 * that is not valid, and mean nothing if the call fails. An output whose members are all zero is left out. The other
 * rules are those of secant/secp256k1.h. */
#ifndef SECANT_KEYS_H
#define SECANT_KEYS_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /* Any 32 bytes are taken modulo n, so that only 0 and n are malformed. */
    SECANT_REDUCE_SECRETS = 4,
    /* A key whose point has an odd y is negated before it is tweaked, since BIP-340 knows a key by its x alone. */
    SECANT_X_ONLY = 16
};

enum { SECANT_DER_BYTES = 72 /* room for any ECDSA signature in DER */ };

/* k * G. The only flag is SECANT_REDUCE_SECRETS.
 *   secrets  secret */
SECANT_API secant_status secant_public_keys(secant_context* context, size_t count, secant_column secrets,
                                            unsigned flags, secant_output keys, secant_verdict* verdicts,
                                            const secant_monitor* monitor);

/* Each signature is verified before it is given out, as BIP-340 asks: one that was miscomputed can reveal its key. If
 * one fails, the call is SECANT_DEVICE_FAILED, and no wrong signature has been written. */

/* ECDSA with the nonces of RFC 6979 and low s: the same bytes as libsecp256k1 gives.
 *   messages    32 bytes: the hash to sign
 *   secrets     secret
 *   aux         secret: 32 bytes of further data for the nonce (RFC 6979, 3.6), or none: a column of all zeros
 *   signatures  out: 64 bytes, r then s; or 65, with the recovery id (0 to 3) last; or SECANT_DER_BYTES, with strict
 *               DER (BIP-66) and then zeros. The DER is the first signature[1] + 2 bytes, and has no sighash byte
 * Invalid: the RFC's first nonce cannot be used, which has a probability of 2^-127. */
SECANT_API secant_status secant_ecdsa_sign(secant_context* context, size_t count, secant_column messages,
                                           secant_column secrets, secant_column aux, secant_output signatures,
                                           secant_verdict* verdicts, const secant_monitor* monitor);

/* BIP-340.
 *   messages    up to 1024 bytes; a longer one is malformed
 *   secrets     secret
 *   aux         secret: 32 fresh random bytes, as the BIP advises; none means zeros
 *   signatures  out: 64 bytes */
SECANT_API secant_status secant_schnorr_sign(secant_context* context, size_t count, secant_column messages,
                                             secant_column secrets, secant_column aux, secant_output signatures,
                                             secant_verdict* verdicts, const secant_monitor* monitor);

/* The same two without that verification, for callers who verify elsewhere or trust their device. */
SECANT_API secant_status secant_ecdsa_sign_unverified(secant_context* context, size_t count, secant_column messages,
                                                      secant_column secrets, secant_column aux,
                                                      secant_output signatures, secant_verdict* verdicts,
                                                      const secant_monitor* monitor);
SECANT_API secant_status secant_schnorr_sign_unverified(secant_context* context, size_t count, secant_column messages,
                                                        secant_column secrets, secant_column aux,
                                                        secant_output signatures, secant_verdict* verdicts,
                                                        const secant_monitor* monitor);

/* The secret key times the public key.
 *   secrets  secret
 *   keys     public; malformed if it is not on the curve
 *   hashes   out, secret: 32 bytes, the SHA-256 of the compressed product, which is libsecp256k1's shared secret
 *   points   out, secret: the product as a public key. Its x alone is SEC 1's shared secret */
SECANT_API secant_status secant_ecdh(secant_context* context, size_t count, secant_column secrets, secant_column keys,
                                     secant_output hashes, secant_output points, secant_verdict* verdicts,
                                     const secant_monitor* monitor);

/* One step of BIP-32, from a private parent to a private child. An index of 2^31 or more is hardened. A master key and
 * its chain code are the halves of secant_hmac with SECANT_SHA512, the key "Bitcoin seed" and the seed.
 *   secrets, chain_codes              secret: 32 bytes each
 *   indices                           public
 *   child_secrets, child_chain_codes  out, secret: 32 bytes each
 * Invalid: the BIP has no key at this index, which has a probability of 2^-127. */
SECANT_API secant_status secant_bip32_derive_private(secant_context* context, size_t count, secant_column secrets,
                                                     secant_column chain_codes, const uint32_t* indices,
                                                     secant_output child_secrets, secant_output child_chain_codes,
                                                     secant_verdict* verdicts, const secant_monitor* monitor);

/* The same from a public parent to a public child. The chain codes are secret. Malformed: a hardened index. */
SECANT_API secant_status secant_bip32_derive_public(secant_context* context, size_t count, secant_column keys,
                                                    secant_column chain_codes, const uint32_t* indices,
                                                    secant_output child_keys, secant_output child_chain_codes,
                                                    secant_verdict* verdicts, const secant_monitor* monitor);

/* Many children of one parent, with the results of the two calls above. The parent's public key is computed, or
 * decompressed, once. If the parent is malformed, so is every child.
 *   key  33 or 65 bytes; another size is SECANT_BAD_ARGUMENT */
SECANT_API secant_status secant_bip32_children_private(secant_context* context, size_t count, const uint8_t secret[32],
                                                       const uint8_t chain_code[32], const uint32_t* indices,
                                                       secant_output child_secrets, secant_output child_chain_codes,
                                                       secant_verdict* verdicts, const secant_monitor* monitor);
SECANT_API secant_status secant_bip32_children_public(secant_context* context, size_t count, secant_bytes key,
                                                      const uint8_t chain_code[32], const uint32_t* indices,
                                                      secant_output child_keys, secant_output child_chain_codes,
                                                      secant_verdict* verdicts, const secant_monitor* monitor);

/* key + tweak * G. The only flag is SECANT_X_ONLY.
 *   keys          public; one of 32 bytes is x only, and stands for the point with an even y
 *   tweaks        secret: 32 bytes, and malformed unless below n; 0 is allowed
 *   tweaked_keys  out, secret
 * Invalid: the sum is infinity. */
SECANT_API secant_status secant_tweak_public_keys(secant_context* context, size_t count, secant_column keys,
                                                  secant_column tweaks, unsigned flags, secant_output tweaked_keys,
                                                  secant_verdict* verdicts, const secant_monitor* monitor);

/* secret + tweak modulo n: the secret of the key that the call above gives with the same flag. To spend a silent
 * payment, tweak the spend secret by the payment's secret_offset, without the flag.
 *   secrets, tweaks  secret
 *   tweaked_secrets  out, secret: 32 bytes
 * Invalid: the sum is 0. */
SECANT_API secant_status secant_tweak_secret_keys(secant_context* context, size_t count, secant_column secrets,
                                                  secant_column tweaks, unsigned flags, secant_output tweaked_secrets,
                                                  secant_verdict* verdicts, const secant_monitor* monitor);

/* The same two with SECANT_X_ONLY and BIP-341's tweak: from an internal key to the output key, and from its secret to
 * the one that signs on the key path. An output key of 33 bytes begins with 2 plus the parity of a control block.
 *   merkle_roots  secret: 32 bytes, or empty for no tree, as in BIP-86. A secant_column whose members are all zero
 *                 is empty for every item */
SECANT_API secant_status secant_taproot_public_keys(secant_context* context, size_t count, secant_column keys,
                                                    secant_column merkle_roots, secant_output tweaked_keys,
                                                    secant_verdict* verdicts, const secant_monitor* monitor);
SECANT_API secant_status secant_taproot_secret_keys(secant_context* context, size_t count, secant_column secrets,
                                                    secant_column merkle_roots, secant_output tweaked_secrets,
                                                    secant_verdict* verdicts, const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
