// The operations of any group and its two fields, on plain integers. laws_test.cpp appends this to a curve.

OUTLINE Fe load(GLOBAL const FeInt* n) { return fe_from_int(*n); }
OUTLINE void store(GLOBAL FeInt* n, Fe a) { *n = fe_to_int(a); }

OUTLINE void store_point(GLOBAL FeInt* n, Jacobian point) {
    const Affine p = point_to_affine(point);
    store(n, p.x);
    store(n + 1, p.y);
}

/// Item i reads coordinates a and b and scalars k and m. It writes 18 coordinates, 3 scalars and a word of flags.
KERNEL void laws(Lane lane, GLOBAL FeInt* out, GLOBAL FrInt* scalars_out, GLOBAL u32* flags, GLOBAL const FeInt* in,
                 GLOBAL const FrInt* scalars, GLOBAL Multiple* scratch, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    out += 18 * i;
    const Fe a = load(in + 2 * i), b = load(in + 2 * i + 1);
    store(out, fe_add(a, b));
    store(out + 1, fe_sub(a, b));
    store(out + 2, fe_mul(a, b));
    store(out + 3, fe_sqr(a));
    store(out + 4, fe_half(a));
    store(out + 5, fe_invert(a));
    store(out + 6, fe_mul_add(a, b, b, b));
    store(out + 7, fe_pow_var(a, ((u64)1 << 32) + 5));
    out[8] = fe_to_montgomery(a);
    store(out + 9, fe_from_montgomery(in[2 * i]));
    Fe root = fe_zero();
    const bool is_square = fe_sqrt_var(&root, a);
    store(out + 10, is_square ? root : fe_zero());
    store(out + 11, curve_y_squared(a));

    const FrInt k = scalars[2 * i], m = scalars[2 * i + 1];
    scalars_out[3 * i] = fr_to_int(fr_mul(fr_from_int(k), fr_invert(fr_from_int(m))));
    scalars_out[3 * i + 1] = fr_to_montgomery(fr_from_int(k));
    scalars_out[3 * i + 2] = fr_to_int(fr_from_montgomery(k));

    const Jacobian p = point_multiply_var(k, affine_generator(), scratch + i * window_multiples);
    const Jacobian q = point_times_var(m, point_from_affine(affine_generator()));
    store_point(out + 12, p);
    store_point(out + 14, point_add_outline_var(p, q));
    store_point(out + 16, point_add_outline_var(p, point_neg(point_double_outline(q))));
    flags[i] = (is_square ? 1 : 0) + (fe_equal(a, b) ? 2 : 0) + (point_equal_var(p, q) ? 4 : 0) +
               (affine_is_in_group_var(point_to_affine(p)) ? 8 : 0) + (affine_is_in_group_var(affine(a, b)) ? 16 : 0) +
               (fe_is_odd(a) != fe_is_odd(fe_neg(a)) ? 32 : 0);
}
