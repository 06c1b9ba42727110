/* Curves, for the operations that work on any. */
#ifndef SECANT_CURVE_H
#define SECANT_CURVE_H

#include "secant/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A checked curve. It belongs to no context, and any number of threads may share it. */
typedef struct secant_curve secant_curve;

typedef enum secant_group SECANT_ANY_VALUE { SECANT_G1 = 0, SECANT_G2 = 1 } secant_group;

/* Field elements are little-endian, and padded to a multiple of 8 bytes. In Montgomery form x is stored as x * R mod p,
 * where R is 2 to the power of their size in bits: the form of arkworks, blst and gnark. */
typedef enum secant_form SECANT_ANY_VALUE { SECANT_PLAIN = 0, SECANT_MONTGOMERY = 1 } secant_form;

/* `name` is secp256k1, p256, bn254, grumpkin, bls12-381, bls12-377, pallas or vesta, or the path of a curve file. */
SECANT_API secant_status secant_curve_open(secant_curve** curve, const char* name);

/* Whatever was made from the curve stays usable. NULL is allowed. */
SECANT_API void secant_curve_close(secant_curve* curve);

typedef struct secant_curve_info {
    size_t coordinate_bytes; /* of an element of the base field; a coordinate on G2 is two of them */
    size_t scalar_bytes;     /* of an element of the scalar field */
    const uint8_t* p;        /* the base field's modulus, in coordinate_bytes */
    const uint8_t* r;        /* the scalar field's, in scalar_bytes */
    unsigned two_adicity;    /* the largest v such that 2^v divides r - 1 */
    int has_g2;
} secant_curve_info;

/* The pointers are good for as long as the curve. */
SECANT_API secant_status secant_curve_describe(const secant_curve* curve, secant_curve_info* info);

#ifdef __cplusplus
}
#endif

#endif
