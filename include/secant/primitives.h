/* Single operations of secp256k1's arithmetic, one for each item. They are mostly for measuring a device, since moving
 * an item costs more than computing it. Every operation here is PUBLIC: its time may depend on its inputs. */
#ifndef SECANT_PRIMITIVES_H
#define SECANT_PRIMITIVES_H

#include "secant/context.h"
#include "secant/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum secant_operands SECANT_ANY_VALUE {
    SECANT_FIELD_ELEMENTS = 0, /* 32 bytes, little-endian, taken modulo p */
    SECANT_SCALARS = 1,        /* the same, modulo n */
    SECANT_JACOBIAN_POINTS = 2 /* three field elements, as for secant_points_to_affine; they must be on the curve */
} secant_operands;

typedef enum secant_primitive SECANT_ANY_VALUE {
    SECANT_ADD = 0,
    SECANT_SUBTRACT = 1,
    SECANT_MULTIPLY = 2,
    SECANT_SQUARE = 3,
    SECANT_INVERT = 4,       /* 0 stays 0 */
    SECANT_BATCH_INVERT = 5, /* the same results, with one inversion for 16 items */
    SECANT_DOUBLE = 6
} secant_primitive;

/* Points can only be added and doubled. `b` is not read by an operation of one operand. A listed item of the wrong size
 * is SECANT_BAD_ARGUMENT. `results` may be `a` or `b`.
 * No conversion is needed for plain field elements, nor for scalars in Montgomery form. */
SECANT_API secant_status secant_secp256k1_apply(secant_context* context, secant_primitive primitive,
                                                secant_operands operands, secant_form form, size_t count,
                                                secant_column a, secant_column b, secant_output results,
                                                const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
