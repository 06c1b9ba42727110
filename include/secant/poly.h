/* Arrays over a curve's scalar field: what keeps a prover's polynomials on the device between transforms and sums.
 *
 * An array has `count` elements, and a polynomial's begins with its constant term. Inputs are taken modulo r, and
 * outputs are below r. `form` is that of all elements in a call; where there is none, either is right. Single elements
 * (`factor`, `z`, `total`, `value`) are in host memory. An output array may be an input, and must not overlap one
 * otherwise. Arrays in host memory are copied whole, and must fit under the memory cap.
 *
 * No branch or address depends on an element that is below r. */
#ifndef SECANT_POLY_H
#define SECANT_POLY_H

#include "secant/buffer.h"
#include "secant/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = a[i] + b[i] */
SECANT_API secant_status secant_poly_add(secant_context* context, const secant_curve* curve, size_t count,
                                         secant_memory a, secant_memory b, secant_memory out);
/* out[i] = a[i] - b[i] */
SECANT_API secant_status secant_poly_subtract(secant_context* context, const secant_curve* curve, size_t count,
                                              secant_memory a, secant_memory b, secant_memory out);
/* out[i] = a[i] * b[i] */
SECANT_API secant_status secant_poly_multiply(secant_context* context, const secant_curve* curve, secant_form form,
                                              size_t count, secant_memory a, secant_memory b, secant_memory out);
/* out[i] = factor * a[i] */
SECANT_API secant_status secant_poly_scale(secant_context* context, const secant_curve* curve, secant_form form,
                                           size_t count, const void* factor, secant_memory a, secant_memory out);
/* out[i] = a[i] + factor * b[i] */
SECANT_API secant_status secant_poly_add_scaled(secant_context* context, const secant_curve* curve, secant_form form,
                                                size_t count, secant_memory a, const void* factor, secant_memory b,
                                                secant_memory out);
/* out[i] = 1 / a[i], or 0 where a[i] is 0 */
SECANT_API secant_status secant_poly_invert(secant_context* context, const secant_curve* curve, secant_form form,
                                            size_t count, secant_memory a, secant_memory out);

SECANT_API secant_status secant_poly_to_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                                   secant_memory a, secant_memory out);
SECANT_API secant_status secant_poly_from_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                                     secant_memory a, secant_memory out);

/* out[i] = a[0] * ... * a[i - 1], so out[0] = 1. `total`, which may be NULL, gets the product of all. */
SECANT_API secant_status secant_poly_prefix_products(secant_context* context, const secant_curve* curve,
                                                     secant_form form, size_t count, secant_memory a, secant_memory out,
                                                     void* total);

/* value = a(z) */
SECANT_API secant_status secant_poly_evaluate(secant_context* context, const secant_curve* curve, secant_form form,
                                              size_t count, secant_memory a, const void* z, void* value);

/* a = quotient * (X - z) + value. The quotient has `count` elements, of which the last is 0. `value` may be NULL. */
SECANT_API secant_status secant_poly_divide_by_linear(secant_context* context, const secant_curve* curve,
                                                      secant_form form, size_t count, secant_memory a, const void* z,
                                                      secant_memory quotient, void* value);

/* a = quotient * (X^n - 1) + remainder, for n from 1 to 2^30. The quotient has `count` elements, of which the last n
 * are 0. The remainder has n, and must not overlap the quotient; all zeros in place of its secant_memory does without
 * it. */
SECANT_API secant_status secant_poly_divide_by_vanishing(secant_context* context, const secant_curve* curve,
                                                         size_t count, secant_memory a, size_t n,
                                                         secant_memory quotient, secant_memory remainder);

#ifdef __cplusplus
}
#endif

#endif
