/* A C99 program that links Secant beside OpenSSL and libsecp256k1, and has names of its own that such libraries like
 * to use: blst's, and those of the zstd inside Secant. They take no part in Secant's work. */
#include <openssl/sha.h>
#include <secant/secant.h>
#include <secp256k1.h>
#include <stdio.h>
#include <stdlib.h>

void sha256_init(void) { abort(); }
void sha256_compress(void) { abort(); }
void mul_mont_384(void) { abort(); }
void blst_fp_mul(void) { abort(); }
void fe_mul(void) { abort(); }
void ZSTD_decompress(void) { abort(); }
void entries_secp256k1_signatures_portable(void) { abort(); }

int main(int argc, char** argv) {
    const unsigned char secret[32] = {1, 2, 3};
    unsigned char message[32], key[33], compact[64];
    size_t key_size = sizeof key;
    secp256k1_context* signer = secp256k1_context_create(SECP256K1_CONTEXT_SIGN);
    secp256k1_pubkey point;
    secp256k1_ecdsa_signature signature;
    const secant_column messages = {message, 32, 0, NULL}, keys = {key, 33, 0, NULL},
                        signatures = {compact, 64, 0, NULL};
    secant_context* context = NULL;
    secant_verdict verdict = {SECANT_UNCHECKED};

    SHA256(secret, sizeof secret, message);
    if (argc != 2 || !secp256k1_ec_pubkey_create(signer, &point, secret) ||
        !secp256k1_ecdsa_sign(signer, &signature, message, secret, NULL, NULL))
        return 2;
    secp256k1_ec_pubkey_serialize(signer, key, &key_size, &point, SECP256K1_EC_COMPRESSED);
    secp256k1_ecdsa_signature_serialize_compact(signer, compact, &signature);
    secp256k1_context_destroy(signer);

    if (secant_context_create(&context, argv[1], 0) != SECANT_OK ||
        secant_ecdsa_verify(context, 1, messages, keys, signatures, SECANT_LOW_S, &verdict, NULL) != SECANT_OK)
        fprintf(stderr, "%s\n", secant_last_error());
    secant_context_destroy(context);
    return verdict.code == SECANT_VALID ? 0 : 1;
}
