/* FK20: the KZG proofs of all cells of a polynomial at once, on bls12-381 and bn254. docs/fk20.md defines the stages.
 * All data is public: nothing here takes constant time.
 *
 * A scalar is 32 bytes, big-endian, and below r. A point of G1 is compressed: in 48 bytes as Ethereum and Zcash have it
 * on bls12-381, and in 32 as gnark has it on bn254. Outputs must not overlap inputs. */
#ifndef SECANT_FK20_HEADER /* SECANT_FK20_H is a stage */
#define SECANT_FK20_HEADER

#include "secant/context.h"
#include "secant/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* With n coefficients, cells of l, and k = n / l. Arrays are in natural order, and their last index is contiguous. */
typedef enum secant_fk20_stage SECANT_ANY_VALUE {
    SECANT_FK20_XEXT = 0,         /* points [l][2k], from the setup */
    SECANT_FK20_XEXT_FFT = 1,     /* points [l][2k], from the setup */
    SECANT_FK20_POLYNOMIAL = 2,   /* scalars [n], the constant term first */
    SECANT_FK20_TOEPLITZ = 3,     /* scalars [l][2k] */
    SECANT_FK20_TOEPLITZ_FFT = 4, /* scalars [l][2k] */
    SECANT_FK20_HEXT_FFT = 5,     /* points [2k] */
    SECANT_FK20_HEXT = 6,         /* points [2k] */
    SECANT_FK20_H = 7,            /* points [2k] */
    SECANT_FK20_H_FFT = 8         /* points [2k]: the proofs */
} secant_fk20_stage;

typedef struct secant_fk20_options {
    size_t coefficients; /* n: a power of two, at most 2^22 */
    size_t cell_size;    /* l: a power of two, at most n */
    uint64_t generator;  /* the root of order m is generator^((r - 1) / m). 0 means 7 on bls12-381, and 5 on bn254 */
    size_t table_bytes;  /* the most that the table may take. 0 means 1.5 GiB on a GPU and 128 MiB on a CPU, or a third
                            of the memory cap if that is less */
} secant_fk20_options;

/* A setup's table on a context's device. Any number of threads may use it at once. */
typedef struct secant_fk20 secant_fk20;

/* `setup` has the points s^m * G from m = 0 on: at least n - l of them. One that is not valid is SECANT_BAD_ARGUMENT,
 * and the message has its index. So is a setup whose first point is not G. Points after the first n + 1 are not read.
 */
SECANT_API secant_status secant_fk20_create(secant_context* context, const secant_curve* curve, secant_bytes setup,
                                            const secant_fk20_options* options, secant_fk20** fk20);
/* NULL is allowed. */
SECANT_API void secant_fk20_destroy(secant_fk20* fk20);

/* The size of one row of a stage. */
SECANT_API secant_status secant_fk20_bytes(const secant_fk20* fk20, secant_fk20_stage stage, size_t* bytes);
/* Stores SECANT_FK20_XEXT or SECANT_FK20_XEXT_FFT. */
SECANT_API secant_status secant_fk20_read(const secant_fk20* fk20, secant_fk20_stage stage, void* out);

typedef struct secant_fk20_job {
    secant_fk20_stage from, to; /* SECANT_FK20_POLYNOMIAL and SECANT_FK20_H_FFT for all of FK20 */
    size_t rows;
    secant_column input; /* an item is a row */
    secant_output output;
    int bit_reversed;  /* the proofs come in bit-reversed order, as Ethereum has them */
    size_t block_size; /* 2 to 2k trades work for depth after hext_fft; 0 takes the size that should be fastest */
} secant_fk20_job;

/* A row with a scalar or a point that is not valid is SECANT_MALFORMED, and its output all zero. The monitor's
 * `kernel_seconds` leaves out transfers, and decoding and encoding. */
SECANT_API secant_status secant_fk20_run(const secant_fk20* fk20, const secant_fk20_job* job, secant_verdict* verdicts,
                                         const secant_monitor* monitor);

/* Between compressed points and packed Jacobian ones: X, Y and Z in Montgomery form, as blst's blst_p1. Decompression
 * checks the subgroup, and gives infinity for a point that is SECANT_MALFORMED. Compression refuses a point that is not
 * on the curve, as secant_points_to_affine does. */
SECANT_API secant_status secant_g1_decompress(secant_context* context, const secant_curve* curve, size_t count,
                                              secant_column compressed, void* jacobian, secant_verdict* verdicts);
SECANT_API secant_status secant_g1_compress(secant_context* context, const secant_curve* curve, size_t count,
                                            const void* jacobian, secant_output compressed);

/* Whether the product of the pairings of `count` pairs, at most 4096, is 1, on bls12-381. Points of G2 are compressed
 * in 96 bytes. It runs on the CPU, whatever the context's device. */
SECANT_API secant_status secant_pairing_check(secant_context* context, size_t count, secant_column g1, secant_column g2,
                                              secant_verdict* verdict);

#ifdef __cplusplus
}
#endif

#endif
