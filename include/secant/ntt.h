/* Number-theoretic transforms over a curve's scalar field. */
#ifndef SECANT_NTT_H
#define SECANT_NTT_H

#include "secant/points.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In bit-reversed order, item i of 2^v is at the index whose v bits are those of i backwards. */
typedef enum secant_order SECANT_ANY_VALUE { SECANT_NATURAL = 0, SECANT_BIT_REVERSED = 1 } secant_order;

/* All zeros, or a NULL pointer to it, is the forward transform in natural order with the standard root. */
typedef struct secant_ntt_options {
    int inverse; /* undoes the forward transform that has the same root and shift */
    secant_order input_order;
    secant_order output_order;
    int coset;         /* implied by `shift` */
    const void* root;  /* of order `size` exactly, and below r; NULL for that of secant_ntt_root */
    const void* shift; /* from 1 to r - 1; NULL for the generator g on a coset, and else 1 */
    secant_form form;  /* of `root` and `shift`. The data may have either form, and keeps it */
} secant_ntt_options;

/* The standard root of order `size`: g^((r - 1) / size), where g is the generator of the curve's scalar field. */
SECANT_API secant_status secant_ntt_root(const secant_curve* curve, size_t size, secant_form form, void* root);

/* Transforms `count` arrays of `size` scalars, which lie one after another:
 *     output[k] = the sum of input[j] * (shift * root^k)^j.
 * `size` is a power of two, at most 2^two_adicity and 2^32. Inputs are taken modulo r, and outputs are below r.
 * `output` may be `input`, and must not overlap it otherwise.
 *
 * A batch is cut to fit the memory cap, but one array is not: it needs scratch space of its own size for being in host
 * memory, and again for being transformed in place with the same order on both sides. If that is not there, the call
 * returns SECANT_OUT_OF_MEMORY. Progress counts arrays; `kernel_seconds` must be NULL. When a call is cancelled or
 * meets the memory cap, the arrays that it has reported are done, and the others untouched. */
SECANT_API secant_status secant_ntt(secant_context* context, const secant_curve* curve, size_t size, size_t count,
                                    secant_memory input, secant_memory output, const secant_ntt_options* options,
                                    const secant_monitor* monitor);

/* The same over G1, for the input->count / size arrays of `input`, in time that depends on the points. Each is
 * validated first, and one that is not valid is SECANT_BAD_ARGUMENT. `output` has as many points, and may overlap
 * `input`. The whole batch must fit under the memory cap, at 6 coordinates a point. Progress counts stages; a cancelled
 * call has written nothing. */
SECANT_API secant_status secant_ntt_points_var(secant_context* context, const secant_curve* curve, size_t size,
                                               const secant_point_array* input, const secant_point_array* output,
                                               const secant_ntt_options* options, const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
