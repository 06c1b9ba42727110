// Field operations above the generated ones. Included once for each field, with Element, Integer and FIELD(name)
// defined: see fe.h. Costs count products (M), squarings (S) and inversions (I).
//
// An Element is in the field's stored form, below p. An Integer is a plain number of the same size.
// Nothing here branches or indexes on a value, unless its name ends in _var.

enum { FIELD(bytes) = (FIELD(bits) + 7) / 8 };

FN bool FIELD(equal)(Element a, Element b) {
    Limb difference = 0;
    UNROLL
    for (u32 i = 0; i < FIELD(limbs); i++) difference |= a.limb[i] ^ b.limb[i];
    return difference == 0;
}

FN Element FIELD(select)(bool condition, Element if_true, Element otherwise) {
    const Limb mask = (Limb)0 - (Limb)condition;
    UNROLL
    for (u32 i = 0; i < FIELD(limbs); i++) otherwise.limb[i] ^= (otherwise.limb[i] ^ if_true.limb[i]) & mask;
    return otherwise;
}

#include "field/any_field_template.h"

/// The same bits, as the other type.
FN Element FIELD(from_bits)(Integer n) {
    Element a = FIELD(zero)();
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) a.limb[32 * i / limb_bits] |= (Limb)n.word[i] << 32 * i % limb_bits;
    return a;
}

FN Integer FIELD(to_bits)(Element a) {
    Integer n;
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) n.word[i] = (u32)(a.limb[32 * i / limb_bits] >> 32 * i % limb_bits);
    return n;
}

/// Any integer, reduced modulo p.
FN Element FIELD(from_int)(Integer n) { return FIELD(encode)(FIELD(from_bits)(n)); }
FN Integer FIELD(to_int)(Element a) { return FIELD(to_bits)(FIELD(decode)(a)); }

/// From a caller's x·R mod p, which must be below p; R is the radix 2^(32·words). Free unless the field folds.
FN Element FIELD(from_montgomery)(Integer n) {
    return FIELD(is_montgomery) != 0 ? FIELD(from_bits)(n) : FIELD(mul)(FIELD(from_bits)(n), FIELD(inverse_radix)());
}

FN Integer FIELD(to_montgomery)(Element a) {
    return FIELD(to_bits)(FIELD(is_montgomery) != 0 ? a : FIELD(mul)(a, FIELD(radix)()));
}

FN bool FIELD(is_odd)(Element a) { return (FIELD(to_int)(a).word[0] & 1) != 0; }

FN bool FIELD(int_less)(Integer a, Integer b) {
    u32 borrow = 0;
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) sub_borrow_32(a.word[i], b.word[i], &borrow);
    return borrow != 0;
}

FN bool FIELD(int_in_range)(Integer n) { return FIELD(int_less)(n, FIELD(modulus)()); }

/// Whether n, which is below p, is greater than p − n.
FN bool FIELD(int_is_high)(Integer n) {
    Integer opposite = FIELD(modulus)();
    u32 borrow = 0;
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) opposite.word[i] = sub_borrow_32(opposite.word[i], n.word[i], &borrow);
    return FIELD(int_less)(opposite, n);
}

/// From FIELD(bytes) big-endian bytes.
FN Integer FIELD(int_load)(GLOBAL const u8* bytes) {
    Integer n = {{0}};
    UNROLL
    for (u32 i = 0; i < FIELD(bytes); i++) n.word[i / 4] |= (u32)bytes[FIELD(bytes) - 1 - i] << 8 * (i % 4);
    return n;
}

/// To FIELD(bytes) big-endian bytes.
FN void FIELD(store)(GLOBAL u8* bytes, Element a) {
    const Integer n = FIELD(to_int)(a);
    UNROLL
    for (u32 i = 0; i < FIELD(bytes); i++) bytes[FIELD(bytes) - 1 - i] = (u8)(n.word[i / 4] >> 8 * (i % 4));
}

/// Stores a square root of `a`, or returns false if it has none (Tonelli and Shanks).
/// If p ≡ 3 mod 4, that is one exponentiation.
FN bool FIELD(sqrt_var)(PRIVATE Element* root, Element a) {
    const Element one = FIELD(one)(), power = FIELD(pow_half_odd_part)(a);
    // Throughout, root² = a·excess, and the order of `unity` is 2^log_order.
    *root = FIELD(power_step)(a, 0, power);
    Element excess = FIELD(power_step)(*root, 0, power), unity = FIELD(two_adic_root)();
    for (u32 log_order = FIELD(two_adicity); !FIELD(equal)(excess, one);) {
        u32 log_excess = 1;
        for (Element t = excess; log_excess < log_order; log_excess++) {
            t = FIELD(power_step)(t, 0, t);
            if (FIELD(equal)(t, one)) break;
        }
        if (log_excess == log_order) return FIELD(is_zero)(a);
        const Element factor = FIELD(power_step)(unity, log_order - log_excess - 1, one);
        *root = FIELD(power_step)(*root, 0, factor);
        unity = FIELD(power_step)(factor, 0, factor);
        excess = FIELD(power_step)(excess, 0, unity);
        log_order = log_excess;
    }
    return true;
}

#include "field/inverse_template.h"
#include "field/invert_all_template.h"

#undef Element
#undef Integer
#undef FIELD
