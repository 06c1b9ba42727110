// The final exponentiation, to a multiple of (p¹² − 1)/r that is prime to r. snarkjs takes the same multiples.
#pragma once

#include "pairing/tower.h"

/// The power x, in the cyclotomic subgroup. `out` may be `a`.
OUTLINE void cyclotomic_power(PRIVATE Fp12* out, PRIVATE const Fp12* a) {
    Fp12 base = *a;
    bool inverted = false;
    *out = base;
    NO_UNROLL
    for (u32 i = pairing_x_length - 1; i-- > 0;) {
        cyclotomic_square(out);
        const i32 digit = pairing_x_digit(i);
        if (digit == 0) continue;
        if (inverted != (digit < 0)) fp12_conjugate(&base);
        inverted = digit < 0;
        fp12_mul(out, out, &base);
    }
    if (PAIRING_X_IS_NEGATIVE) fp12_conjugate(out);
}

/// a/b, in the cyclotomic subgroup. `b` is the same afterwards, and is not `a`.
FN void cyclotomic_divide(PRIVATE Fp12* a, PRIVATE Fp12* b) {
    fp12_conjugate(b);
    fp12_mul(a, a, b);
    fp12_conjugate(b);
}

#if PAIRING_IS_BN
/// The power 2x(6x² + 3x + 1)(p⁴ − p² + 1)/r (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez). In base p its digits
/// are λ₂ = 12x³ + 6x² + 6x, λ₁ = λ₂ − 2x, λ₃ = λ₁ − 1 and λ₀ = λ₂ + 6x² + 1.
OUTLINE void hard_part(PRIVATE Fp12* f) {
    Fp12 a, b, c, d;
    cyclotomic_power(&a, f);
    cyclotomic_square(&a);  // 2x
    b = a;
    cyclotomic_square(&b);
    fp12_mul(&b, &b, &a);      // 6x
    cyclotomic_power(&c, &b);  // 6x²
    d = c;
    cyclotomic_square(&d);
    cyclotomic_power(&d, &d);
    fp12_mul(&d, &d, &c);
    fp12_mul(&d, &d, &b);  // λ₂
    fp12_mul(&c, &c, &d);
    fp12_mul(&c, &c, f);  // λ₀
    b = d;
    cyclotomic_divide(&b, &a);  // λ₁
    fp12_conjugate(f);
    fp12_mul(f, f, &b);  // λ₃

    fp12_frobenius(f, 1);
    fp12_mul(f, f, &d);
    fp12_frobenius(f, 1);
    fp12_mul(f, f, &b);
    fp12_frobenius(f, 1);
    fp12_mul(f, f, &c);
}
#else
/// The power 3(p⁴ − p² + 1)/r, which is (x − 1)²(x + p)(x² + p² − 1) + 3 (Hayashida, Hayasaka and Teruya).
OUTLINE void hard_part(PRIVATE Fp12* f) {
    Fp12 a = *f, b;
    for (u32 i = 0; i < 3; i++) {
        cyclotomic_power(&b, &a);
        if (i < 2)
            fp12_conjugate(&a);
        else
            fp12_frobenius(&a, 1);
        fp12_mul(&a, &a, &b);
    }
    cyclotomic_power(&b, &a);
    cyclotomic_power(&b, &b);
    cyclotomic_divide(&b, &a);
    fp12_frobenius(&a, 2);
    fp12_mul(&b, &b, &a);
    for (u32 i = 0; i < 3; i++) fp12_mul(&b, &b, f);
    *f = b;
}
#endif

/// The power (p⁶ − 1)(p² + 1), which leads into the cyclotomic subgroup.
OUTLINE void easy_part(PRIVATE Fp12* f) {
    Fp12 a;
    fp12_invert(&a, f);
    fp12_conjugate(f);
    fp12_mul(f, f, &a);
    a = *f;
    fp12_frobenius(&a, 2);
    fp12_mul(f, f, &a);
}

FN void final_exponentiation(PRIVATE Fp12* f) {
    easy_part(f);
    hard_part(f);
}
