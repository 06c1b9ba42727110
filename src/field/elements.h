// A caller's elements of Fr. Any integer that fits is taken modulo r, and results are below r.
#pragma once

#include "field/fr.h"

OUTLINE Fr element_reduce(Fr a) { return fr_decode(fr_encode(a)); }

/// For linear maps, which need not know the form: sums, and products with stored elements, keep it. Branches only on
/// whether the element is below r.
FN Fr element_in_range(Fr a) { return fr_int_in_range(fr_to_bits(a)) ? a : element_reduce(a); }

/// From the caller's form to the stored one.
OUTLINE Fr element_import(Fr a, u32 montgomery) {
    return montgomery != 0 ? fr_from_montgomery(fr_to_bits(element_in_range(a))) : fr_encode(a);
}

OUTLINE Fr element_export(Fr a, u32 montgomery) {
    return montgomery != 0 ? fr_from_bits(fr_to_montgomery(a)) : fr_decode(a);
}

/// The exponent is public.
OUTLINE Fr fr_power_var(Fr base, u64 exponent) {
    Fr power = fr_one();
    for (; exponent != 0; exponent >>= 1) {
        if ((exponent & 1) != 0) power = fr_power_step(power, 0, base);
        base = fr_power_step(base, 0, base);
    }
    return power;
}
