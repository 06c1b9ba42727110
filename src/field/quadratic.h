// Fe as Fp[u], for any non-square u², as part of fe.h. An element is c0 + c1·u, and an FeInt holds c0 and then c1.
// The functions mean what those of field_template.h do. Costs count products in Fp. An FeOperand is an Fe,
// which a CPU passes by reference.

FN Fe fe_pair(Fp c0, Fp c1) {
    const Fe a = {c0, c1};
    return a;
}

FN Fe fe_zero(void) { return fe_pair(fp_zero(), fp_zero()); }
FN Fe fe_one(void) { return fe_pair(fp_one(), fp_zero()); }
FN Fe fe_add(Fe a, Fe b) { return fe_pair(fp_add(a.c0, b.c0), fp_add(a.c1, b.c1)); }
FN Fe fe_sub(Fe a, Fe b) { return fe_pair(fp_sub(a.c0, b.c0), fp_sub(a.c1, b.c1)); }
FN Fe fe_half(Fe a) { return fe_pair(fp_half(a.c0), fp_half(a.c1)); }
FN bool fe_equal(Fe a, Fe b) { return (bool)((u32)fp_equal(a.c0, b.c0) & (u32)fp_equal(a.c1, b.c1)); }

FN Fe fe_select(bool condition, Fe if_true, Fe otherwise) {
    return fe_pair(fp_select(condition, if_true.c0, otherwise.c0), fp_select(condition, if_true.c1, otherwise.c1));
}

/// Three or four products, and two reductions.
/// Never inlined, since one point addition would then take a compiler most of a minute.
OUTLINE Fe fe_mul(FeOperand a, FeOperand b) {
#if FE_HAS_MUL_COMPLEX
    return fe_mul_complex(a.c0, a.c1, b.c0, b.c1);
#else
    return fe_pair(fp_mul_add(a.c0, b.c0, fp_times_u_squared(a.c1), b.c1), fp_mul_add(a.c0, b.c1, a.c1, b.c0));
#endif
}

/// 2 M, since (c0 + c1)(c0 + u²·c1) = c0² + u²·c1² + (1 + u²)·c0·c1.
OUTLINE Fe fe_sqr(FeOperand a) {
    const Fp cross = fp_mul(a.c0, a.c1), sum = fp_add(a.c0, a.c1);
#if FE_U_SQUARED_IS_MINUS_ONE
    const Fp c0 = fp_mul(sum, fp_sub(a.c0, a.c1));
#else
    const Fp c0 = fp_sub(fp_mul(sum, fp_add(a.c0, fp_times_u_squared(a.c1))), fp_add(cross, fp_times_u_squared(cross)));
#endif
    return fe_pair(c0, fp_double(cross));
}

FN Fe fe_mul_add(Fe a, Fe b, Fe c, Fe d) { return fe_add(fe_mul(a, b), fe_mul(c, d)); }
FN Fe fe_shift(Fe a) { return a; }
FN Fe fe_mul_shifted(Fe a, Fe b, Fe shifted) {
    (void)shifted;
    return fe_mul(a, b);
}
FN Fe fe_conjugate(Fe a) { return fe_pair(a.c0, fp_neg(a.c1)); }
FN Fp fe_norm(Fe a) { return fe_mul(a, fe_conjugate(a)).c0; }
OUTLINE Fe fe_invert(Fe a) { return fe_mul(fe_conjugate(a), fe_pair(fp_invert(fe_norm(a)), fp_zero())); }

#define Element Fe
#define FIELD(name) fe_##name
#include "field/any_field_template.h"
#include "field/invert_all_template.h"
#undef Element
#undef FIELD

/// c0 for `part` 0, c1 for 1.
FN FpInt fe_int_part(FeInt n, u32 part) {
    FpInt c;
    UNROLL
    for (u32 i = 0; i < fp_words; i++) c.word[i] = n.word[part * fp_words + i];
    return c;
}

FN FeInt fe_int_pair(FpInt c0, FpInt c1) {
    FeInt n;
    UNROLL
    for (u32 i = 0; i < fp_words; i++) {
        n.word[i] = c0.word[i];
        n.word[fp_words + i] = c1.word[i];
    }
    return n;
}

OUTLINE Fe fe_from_int(FeInt n) { return fe_pair(fp_from_int(fe_int_part(n, 0)), fp_from_int(fe_int_part(n, 1))); }
OUTLINE FeInt fe_to_int(Fe a) { return fe_int_pair(fp_to_int(a.c0), fp_to_int(a.c1)); }
FN Fe fe_from_montgomery(FeInt n) {
    return fe_pair(fp_from_montgomery(fe_int_part(n, 0)), fp_from_montgomery(fe_int_part(n, 1)));
}
FN FeInt fe_to_montgomery(Fe a) { return fe_int_pair(fp_to_montgomery(a.c0), fp_to_montgomery(a.c1)); }
FN bool fe_int_in_range(FeInt n) {
    return (bool)((u32)fp_int_in_range(fe_int_part(n, 0)) & (u32)fp_int_in_range(fe_int_part(n, 1)));
}

/// The parity of the first part that is not zero, so that negation changes it.
FN bool fe_is_odd(Fe a) { return fp_is_odd(fp_select(fp_is_zero(a.c0), a.c1, a.c0)); }

OUTLINE bool fp_sqrt_outline_var(PRIVATE Fp* root, Fp a) { return fp_sqrt_var(root, a); }

#if FE_U_SQUARED_IS_MINUS_ONE
/// A root of the square `a`, from one of its norm. If (x + y·u)² = a, then x² and −y² are (c0 ± √norm)/2, and
/// 2xy = c1. As p ≡ 3 mod 4, one power gives a root of either, and its inverse up to the sign.
OUTLINE Fe fe_sqrt_from_norm(Fe a, Fp norm_root) {
    const Fp sum = fp_add(a.c0, norm_root), square = fp_select(fp_is_zero(sum), a.c0, fp_half(sum));
    const Fp power = fp_pow_half_odd_part(square), root = fp_power_step(square, 0, power);
    const Fp other = fp_power_step(fp_half(a.c1), 0, power);
    const bool is_x = fp_equal(fp_power_step(root, 0, root), square);
    return fe_pair(fp_select(is_x, root, fp_neg(other)), fp_select(is_x, other, root));
}

OUTLINE bool fe_sqrt_var(PRIVATE Fe* root, Fe a) {
    Fp norm_root;
    if (!fp_sqrt_outline_var(&norm_root, fe_norm(a))) return false;
    *root = fe_sqrt_from_norm(a, norm_root);
    return true;
}
#else
/// If (x + y·u)² = a, then x² = (c0 ± √norm)/2 and y = c1/2x; or else x = 0, and y² = c0/u².
OUTLINE bool fe_sqrt_var(PRIVATE Fe* root, Fe a) {
    Fp norm_root, x;
    if (!fp_sqrt_outline_var(&norm_root, fe_norm(a))) return false;
    NO_UNROLL
    for (u32 sign = 0; sign < 2; sign++) {
        const Fp xx = fp_half(fp_add(a.c0, fp_neg_if(sign != 0, norm_root)));
        if (fp_is_zero(xx) || !fp_sqrt_outline_var(&x, xx)) continue;
        *root = fe_pair(x, fp_power_step(a.c1, 0, fp_invert(fp_double(x))));
        return true;
    }
    root->c0 = fp_zero();
    return fp_sqrt_outline_var(&root->c1, fp_power_step(a.c0, 0, fp_invert(fp_u_squared())));
}
#endif
