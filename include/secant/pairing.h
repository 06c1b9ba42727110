/* Pairings and compressed points, on bn254, bls12-381, bls12-377 and curve files. All data is public: nothing here
 * takes constant time. */
#ifndef SECANT_PAIRING_H
#define SECANT_PAIRING_H

#include "secant/points.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For each of `count` products of optimal ate pairings, whether it is 1. Point i of `g1` goes with point i of `g2`,
 * both in host memory. Product j has the next sizes[j] pairs, and an empty one is 1; if `sizes` is NULL, all have
 * equally many. A product with a point that secant_points_validate would not find valid is SECANT_MALFORMED.
 *
 * A call takes at most 2^30 pairs. Small ones run on the CPU: see secant_context_keep_on_device. */
SECANT_API secant_status secant_pairing_products(secant_context* context, const secant_curve* curve, size_t count,
                                                 const size_t* sizes, const secant_point_array* g1,
                                                 const secant_point_array* g2, secant_verdict* verdicts,
                                                 const secant_monitor* monitor);

/* A compressed point is x, big-endian and on G2 with c1 first, with flags in its top bits. With three or more bits to
 * spare, as in Zcash and Ethereum, they are 100 for the lesser y, 101 for the greater and 110 for infinity. With two,
 * as on bn254 in gnark, they are 10, 11 and 01. A curve with fewer is refused.
 *
 * A point that is not valid is SECANT_BAD_ARGUMENT, and the message has its index. */
SECANT_API secant_status secant_points_compress(secant_context* context, const secant_curve* curve, secant_group group,
                                                const secant_point_array* points, secant_output compressed,
                                                const secant_monitor* monitor);

/* `compressed` has an item for each of `points`. One of another size, with wrong flags, off the curve or outside the
 * subgroup is SECANT_MALFORMED, and gives infinity. */
SECANT_API secant_status secant_points_decompress(secant_context* context, const secant_curve* curve,
                                                  secant_group group, secant_column compressed,
                                                  const secant_point_array* points, secant_verdict* verdicts,
                                                  const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
