// Hashing to G1 or G2 of BLS12-381 (RFC 9380). Messages are public.
#pragma once

#include "ec/subgroup.h"
#include "protocols/bls/expand.h"

#if FE_DEGREE == 2
typedef Fp Base;
typedef FpInt BaseInt;
#define BASE(name) fp_##name
FN Base norm_of(Fe a) { return fe_norm(a); }
enum { isogeny_degree = 3 };
#else
typedef Fe Base;
typedef FeInt BaseInt;
#define BASE(name) fe_##name
FN Base norm_of(Fe a) { return a; }
enum { isogeny_degree = 11 };
#endif

/// suites.cpp says what they are.
typedef struct {
    Fe a, b, z, y_factor;
    Fe numerator[isogeny_degree + 1], denominator[(isogeny_degree + 1) / 2];
    Base turn;  ///< a root of −norm(z)³
} Suite;

/// A lane makes the `each` elements of the base field for one message.
KERNEL void hash_to_field(Lane lane, GLOBAL Base* elements, GLOBAL const Sha256State* seeds, GLOBAL const u8* tag,
                          u32 tag_size, u32 each, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Sha256State low = {{0}};
    for (u32 j = 0; j < each; j++) {
        const Sha256State high = expansion_block(seeds[i], low, 2 * j + 1, tag, tag_size);
        low = expansion_block(seeds[i], high, 2 * j + 2, tag, tag_size);
        BaseInt below = {{0}}, above = {{0}};  // 2^384
        UNROLL
        for (u32 k = 0; k < 8; k++) below.word[k] = low.word[7 - k];
        UNROLL
        for (u32 k = 0; k < 4; k++) {
            below.word[8 + k] = high.word[7 - k];
            above.word[k] = high.word[3 - k];
        }
        elements[(u64)i * each + j] = BASE(add)(BASE(from_int)(below), BASE(mul)(BASE(from_int)(above), BASE(radix)()));
    }
}

OUTLINE Fe isogenous_y_squared(Fe x, GLOBAL const Suite* suite) {
    return fe_add(fe_mul(fe_add(fe_sqr(x), suite->a), x), suite->b);
}

/// The simplified map of Shallue, van de Woestijne and Ulas, to y² = g(x) = x³ + a·x + b.
///
/// It takes x₁ if g(x₁) is a square, and else x₂ = z·u²·x₁, where g(x₂) = (z·u²)³·g(x₁). As p ≡ 3 mod 4, one power
/// gives a root of ±norm(g(x₁)), and so in either case one of the norm that is needed.
OUTLINE Affine map_to_isogenous_var(Fe u, GLOBAL const Suite* suite) {
    const Fe ratio = fe_mul(suite->z, fe_sqr(u)), d = fe_add(fe_sqr(ratio), ratio);
    Fe x = fe_mul(fe_mul(suite->b, fe_add(d, fe_one())),
                  fe_invert(fe_mul(suite->a, fe_select(fe_is_zero(d), suite->z, fe_neg(d)))));
    const Base norm = norm_of(isogenous_y_squared(x, suite));
    Base root = BASE(mul)(norm, BASE(pow_half_odd_part)(norm));
    if (!BASE(equal)(BASE(sqr)(root), norm)) {
        x = fe_mul(x, ratio);
        root = BASE(mul)(BASE(mul)(root, suite->turn), norm_of(fe_mul(u, fe_sqr(u))));
    }
#if FE_DEGREE == 2
    const Fe y = fe_sqrt_from_norm(isogenous_y_squared(x, suite), root);
#else
    const Fe y = root;
#endif
    return affine(x, fe_neg_if(fe_is_odd(y) != fe_is_odd(u), y));
}

typedef struct {
    Fe value, slope;
} Evaluation;

/// A polynomial and its derivative. The constant term is first.
OUTLINE Evaluation evaluate(GLOBAL const Fe* coefficients, u32 count, Fe x) {
    Evaluation at = {coefficients[count - 1], fe_zero()};
    NO_UNROLL
    for (u32 i = count - 1; i-- > 0;) {
        at.slope = fe_add(fe_mul(at.slope, x), at.value);
        at.value = fe_add(fe_mul(at.value, x), coefficients[i]);
    }
    return at;
}

/// x goes to N/ψ², and y to a multiple of y times that function's derivative (Vélu). So ψ is a Jacobian z, and the
/// isogeny's kernel goes to infinity by itself.
OUTLINE Jacobian apply_isogeny(Affine p, GLOBAL const Suite* suite) {
    const Evaluation n = evaluate(suite->numerator, isogeny_degree + 1, p.x),
                     psi = evaluate(suite->denominator, (isogeny_degree + 1) / 2, p.x);
    const Fe slope = fe_sub(fe_mul(n.slope, psi.value), fe_double(fe_mul(n.value, psi.slope)));
    return jacobian(n.value, fe_mul(fe_mul(suite->y_factor, p.y), slope), psi.value);
}

// These work in place, since each point that is passed by value adds to a GPU's stack.

/// p ± q.
OUTLINE void add_var(PRIVATE Jacobian* p, PRIVATE const Jacobian* q, bool subtracts) {
    *p = point_add_var(*p, jacobian(q->x, fe_neg_if(subtracts, q->y), q->z));
}

OUTLINE void double_in_place(PRIVATE Jacobian* p) { *p = point_double(*p); }

/// −x·p, for the curve's parameter x.
OUTLINE void times_minus_x_var(PRIVATE Jacobian* product, PRIVATE const Jacobian* p) {
    const u64 minus_x = (u64)0xd2010000U << 32 | 0x10000;
    *product = *p;
    NO_UNROLL
    for (u32 bit = 63; bit-- > 0;) {
        double_in_place(product);
        if ((minus_x >> bit & 1) != 0) add_var(product, p, false);
    }
}

#if FE_DEGREE == 2
STATIC_ASSERT(endomorphism_is_psi, CURVE_SUBGROUP_CONJUGATES);

OUTLINE void apply_psi(PRIVATE Jacobian* p) {
    const Affine image = subgroup_endomorphism(affine(p->x, p->y));
    *p = jacobian(image.x, image.y, fe_conjugate(p->z));
}

/// (x² − x − 1)·p + (x − 1)·ψ(p) + 2ψ²(p), after Budroni and Pintore. With t = −x·p − ψ(p), that is
/// −x·t + t − p + 2ψ²(p).
FN void clear_cofactor_var(PRIVATE Jacobian* cleared, PRIVATE const Jacobian* p) {
    Jacobian t, image = *p;
    apply_psi(&image);
    times_minus_x_var(&t, p);
    add_var(&t, &image, true);
    times_minus_x_var(cleared, &t);
    add_var(cleared, &t, false);
    add_var(cleared, p, true);
    apply_psi(&image);
    double_in_place(&image);
    add_var(cleared, &image, false);
}
#else
/// (1 − x)·p.
FN void clear_cofactor_var(PRIVATE Jacobian* cleared, PRIVATE const Jacobian* p) {
    times_minus_x_var(cleared, p);
    add_var(cleared, p, false);
}
#endif

/// A lane maps `each` elements to the curve, and takes their sum into the group.
KERNEL void map_to_group(Lane lane, GLOBAL Jacobian* points, GLOBAL const Fe* elements, GLOBAL const Suite* suite,
                         u32 each, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Jacobian sum = point_infinity(), point;
    NO_UNROLL
    for (u32 j = 0; j < each; j++) {
        point = apply_isogeny(map_to_isogenous_var(elements[(u64)i * each + j], suite), suite);
        add_var(&sum, &point, false);
    }
    clear_cofactor_var(&point, &sum);
    points[i] = point;
}
