/* Groth16 proofs on bn254 and bls12-381, from the files of circom and snarkjs. docs/groth16.md has the limits.
 *
 * A proof is the points A, B and C, one after another, affine and plain as in points.h: 256 bytes on bn254, and 384 on
 * bls12-381. Its public values are 32 bytes each, plain and little-endian, without the constant 1. */
#ifndef SECANT_GROTH16_H
#define SECANT_GROTH16_H

#include "secant/points.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A checked proving key on a context's devices. Any number of threads may use it at once. */
typedef struct secant_groth16_prover secant_groth16_prover;
/* A checked verifying key. Any number of threads may use it. */
typedef struct secant_groth16_verifier secant_groth16_verifier;

/* All zeros, or NULL, are the defaults. */
typedef struct secant_groth16_options {
    /* The most that the key may keep on each device. What does not fit is streamed for each proof, and what is to spare
     * holds multiples of its points, which make proofs faster. It never takes more than half of what is free. With 0,
     * multiples take a GPU's key up to 10 GiB, and the CPU has none. */
    size_t device_bytes;
    int one_proof; /* if not 0, nothing is kept: loading is quickest, and each proof slower */
} secant_groth16_options;

typedef struct secant_groth16_info {
    const char* curve; /* "bn254" or "bls12-381", good for as long as the process */
    size_t public_values;
    size_t proof_bytes;
    size_t wires, domain_size; /* 0 for a verifier, like the next */
    size_t device_bytes;       /* what the key keeps on a device */
} secant_groth16_info;

/* Loads a .zkey from memory or from a file, neither of which is used afterwards. A key that is damaged, of another
 * protocol or curve, or has a point outside its group is SECANT_BAD_ARGUMENT. */
SECANT_API secant_status secant_groth16_prover_create(secant_context* context, secant_bytes zkey,
                                                      const secant_groth16_options* options,
                                                      const secant_monitor* monitor, secant_groth16_prover** prover);
SECANT_API secant_status secant_groth16_prover_open(secant_context* context, const char* path,
                                                    const secant_groth16_options* options,
                                                    const secant_monitor* monitor, secant_groth16_prover** prover);
/* NULL is allowed. */
SECANT_API void secant_groth16_prover_destroy(secant_groth16_prover* prover);
SECANT_API secant_status secant_groth16_prover_describe(const secant_groth16_prover* prover, secant_groth16_info* info);

/* Points `witness` at the values inside a .wtns file. Refuses a file that is damaged or of another field. */
SECANT_API secant_status secant_groth16_read_wtns(const secant_groth16_prover* prover, secant_bytes wtns,
                                                  secant_scalar_array* witness);

/* `witness` has a value below r for each wire, and begins with 1. The proof has been verified when it is stored:
 *   SECANT_UNSATISFIED     the witness breaks a constraint
 *   SECANT_DEVICE_FAILED   a GPU computed wrongly, and is refused from then on
 * To tell these two apart, the CPU does a GPU's work again. After any failure the outputs are as they were.
 *
 * The blinding factors are from the system, and take constant-time paths. The library's copies of the witness, and all
 * that it derives from them, are wiped. As in other provers, the time of the MSMs depends on the witness. */
SECANT_API secant_status secant_groth16_prove(const secant_groth16_prover* prover, const secant_scalar_array* witness,
                                              void* proof, void* public_values, const secant_monitor* monitor);

/* Seconds. */
typedef struct secant_groth16_stages {
    double witness;  /* its upload and range check */
    double products; /* with the matrices A and B */
    double transforms;
    double quotient_msm;
    double witness_msms;
    double blinding; /* as far as the device's work does not hide it */
    double verification;
} secant_groth16_stages;

/* For benchmarks: makes a proof on the first device and drops it, waiting after each stage. */
SECANT_API secant_status secant_groth16_time_stages(const secant_groth16_prover* prover,
                                                    const secant_scalar_array* witness, secant_groth16_stages* stages);

/* From a verification_key.json or a .zkey, in memory or in a file; or from a prover, which it may outlive. */
SECANT_API secant_status secant_groth16_verifier_create(secant_context* context, secant_bytes key,
                                                        secant_groth16_verifier** verifier);
SECANT_API secant_status secant_groth16_verifier_open(secant_context* context, const char* path,
                                                      secant_groth16_verifier** verifier);
SECANT_API secant_status secant_groth16_prover_verifier(const secant_groth16_prover* prover,
                                                        secant_groth16_verifier** verifier);
/* NULL is allowed. */
SECANT_API void secant_groth16_verifier_destroy(secant_groth16_verifier* verifier);
SECANT_API secant_status secant_groth16_verifier_describe(const secant_groth16_verifier* verifier,
                                                          secant_groth16_info* info);

/* An item of `public_values` has all of one proof's. SECANT_MALFORMED is an item of another size, a value of r or more,
 * a coordinate of p or more, or a point outside its group. */
SECANT_API secant_status secant_groth16_verify(const secant_groth16_verifier* verifier, size_t count,
                                               secant_column proofs, secant_column public_values,
                                               secant_verdict* verdicts, const secant_monitor* monitor);

/* From the texts of proof.json and public.json. One that has another shape, protocol, curve or number of values is
 * SECANT_BAD_ARGUMENT. A number out of range, or a z that is not 1, gives bytes that are found malformed. */
SECANT_API secant_status secant_groth16_proof_from_json(const secant_groth16_verifier* verifier, secant_bytes json,
                                                        void* proof);
SECANT_API secant_status secant_groth16_public_from_json(const secant_groth16_verifier* verifier, secant_bytes json,
                                                         void* public_values);

/* To those texts, and that of verification_key.json. `*length` gets the text's length. The text and a NUL after it are
 * stored only if `capacity` is more than that; `text` may be NULL if it is 0. */
SECANT_API secant_status secant_groth16_proof_to_json(const secant_groth16_verifier* verifier, const void* proof,
                                                      char* text, size_t capacity, size_t* length);
SECANT_API secant_status secant_groth16_public_to_json(const secant_groth16_verifier* verifier,
                                                       const void* public_values, char* text, size_t capacity,
                                                       size_t* length);
SECANT_API secant_status secant_groth16_key_to_json(const secant_groth16_verifier* verifier, char* text,
                                                    size_t capacity, size_t* length);

#ifdef __cplusplus
}
#endif

#endif
