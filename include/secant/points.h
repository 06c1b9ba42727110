/* Arrays of points and scalars as callers store them, and batches of operations on single points.
 *
 * Arrays are read and written in place, on the host or in a buffer, and converted on the device. Running time and
 * memory accesses depend on all inputs, so whoever can time a call learns something of its scalars. A prover that
 * passes a witness must run on a machine that may learn it. Batches may be empty, are cut to fit the memory cap,
 * and need outputs that do not overlap their inputs. If a call fails, its outputs mean nothing. A monitor's
 * `kernel_seconds` must be NULL. */
#ifndef SECANT_POINTS_H
#define SECANT_POINTS_H

#include "secant/buffer.h"
#include "secant/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Affine points: x, then y. On G2 a coordinate is c0, then c1. (0, 0) is infinity, as in blst and gnark.
 * Point i begins i * stride bytes into `memory`. A stride of 0 means no gaps; the gaps of an output are left alone. */
typedef struct secant_point_array {
    secant_memory memory;
    size_t count;
    size_t stride;
    secant_form form;
    int infinity_flag; /* if not 0, a byte after y marks infinity when it is not 0, as in arkworks */
} secant_point_array;

/* Laid out likewise. A scalar of r or more counts modulo r. */
typedef struct secant_scalar_array {
    secant_memory memory;
    size_t count;
    size_t stride;
    secant_form form;
} secant_scalar_array;

/* Valid: infinity, or a point of the subgroup of order r. Invalid: another point of the curve. Malformed: not on the
 * curve, or a coordinate of p or more. */
SECANT_API secant_status secant_points_validate(secant_context* context, const secant_curve* curve, secant_group group,
                                                const secant_point_array* points, secant_verdict* verdicts,
                                                const secant_monitor* monitor);

/* products[i] = scalars[i] * G, for the generator of the curve's file. */
SECANT_API secant_status secant_generator_multiply_var(secant_context* context, const secant_curve* curve,
                                                       secant_group group, const secant_scalar_array* scalars,
                                                       const secant_point_array* products,
                                                       const secant_monitor* monitor);

/* products[i] = scalars[i] * points[i]. A point that is not valid is SECANT_BAD_ARGUMENT, and the message has its
 * index. */
SECANT_API secant_status secant_points_multiply_var(secant_context* context, const secant_curve* curve,
                                                    secant_group group, const secant_scalar_array* scalars,
                                                    const secant_point_array* points,
                                                    const secant_point_array* products, const secant_monitor* monitor);

/* The same without the checks. The product of a point that is not valid means nothing. */
SECANT_API secant_status secant_points_multiply_unchecked_var(secant_context* context, const secant_curve* curve,
                                                              secant_group group, const secant_scalar_array* scalars,
                                                              const secant_point_array* points,
                                                              const secant_point_array* products,
                                                              const secant_monitor* monitor);

/* `jacobian` has X, Y and Z for the point (X / Z^2, Y / Z^3), and no flag: infinity is Z = 0, or X = Y = 0. A point
 * that is not on the curve is SECANT_BAD_ARGUMENT. */
SECANT_API secant_status secant_points_to_affine(secant_context* context, const secant_curve* curve, secant_group group,
                                                 const secant_point_array* jacobian, const secant_point_array* affine,
                                                 const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
