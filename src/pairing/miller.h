// The Miller loop of the optimal ate pairing, for public points. Costs count products in Fp2.
//
// The twist's point (x, y) is (x/w², y/w³) on the curve if the twist is of type M, and (x·w², y·w³) if of type D. The
// final exponentiation removes factors that lie in Fp4 or Fp6, so lines are scaled by them freely.
#pragma once

#include "ec/point.h"
#include "pairing/codes.h"
#include "pairing/tower.h"

/// y = slope·x − offset, on the twist.
typedef struct {
    Fe slope, offset;
    Fe growth;  ///< of the running point's z in this step. It is 0 only in the first line of infinity
} Line;

STATIC_ASSERT(line_fits, sizeof(Line) == line_coordinates * sizeof(Fe));

typedef struct {
    Fp x, y;
} G1Point;

/// Keeps the line that led to `sum`, whose slope is rise/z, with z still to be divided out of it. For now its offset is
/// the x that was added; or 0 for a doubling, since points with that x have order 3.
FN Jacobian note_line(GLOBAL Line* line, Jacobian sum, Fe rise, Fe growth, Fe added_x) {
    line->slope = rise;
    line->offset = added_x;
    line->growth = growth;
    return sum;
}

OUTLINE Jacobian double_with_line(GLOBAL Line* line, Jacobian t) {
    const Fe xx = fe_sqr(t.x);
    return note_line(line, point_double_outline(t), plus(xx, fe_half(xx)), t.y, fe_zero());
}

OUTLINE Jacobian add_with_line(GLOBAL Line* line, Jacobian t, Affine q) {
    Affine scaled = affine_scale(q.x, q.y, t.z);
    const Fe dx = minus(scaled.x, t.x), dy = minus(scaled.y, t.y);
    return note_line(line, point_add_chord(t, dx, dy, &scaled), dy, dx, q.x);
}

/// The power p of the curve's point, as a map of the twist.
OUTLINE Affine twist_frobenius(Affine q) {
    return affine_scale(fe_conjugate(q.x), fe_conjugate(q.y),
                        PAIRING_IS_M_TWIST ? fe_invert(pairing_gamma()) : pairing_gamma());
}

/// Finds the offsets from the slopes, for 1 M + 1 S each: a line passes through the running point, and the line before
/// it through the negative of that.
OUTLINE void find_offsets(GLOBAL Line* lines, Affine q) {
    Fe x = q.x, slope = fe_zero(), offset = q.y;
    NO_UNROLL
    for (GLOBAL Line* line = lines; line != lines + pairing_lines; line++) {
        const Fe added_x = line->offset, both_xs = plus(x, fe_is_zero(added_x) ? x : added_x);
        line->offset = offset = minus(fe_mul(plus(slope, line->slope), x), offset);
        slope = line->slope;
        x = minus(fe_sqr(slope), both_xs);
    }
}

/// Stores the pairing_lines lines of a point of G2, with one inversion.
OUTLINE void prepare_lines(GLOBAL Line* lines, Affine q) {
    lines[0].growth = fe_zero();
    if (affine_is_infinity(q)) return;
    GLOBAL Line* line = lines;
    Jacobian t = jacobian(q.x, q.y, fe_one());
    NO_UNROLL
    for (u32 i = miller_loop_length - 1; i-- > 0;) {
        t = double_with_line(line++, t);
        if (miller_loop_digit(i) != 0) t = add_with_line(line++, t, affine_neg_if(miller_loop_digit(i) < 0, q));
    }
#if PAIRING_IS_BN
    // (6x + 2) + p − p² + p³ is a multiple of r. For x < 0 the loop's value is inverted, so these two lines are too.
    const Affine image = affine_neg_if(PAIRING_X_IS_NEGATIVE, twist_frobenius(q));
    t = add_with_line(line++, t, image);
    t = add_with_line(line++, t, affine_neg_if(true, twist_frobenius(image)));
#endif
    for (Fe inverse = fe_invert(t.z); line != lines; inverse = fe_mul(inverse, line->growth)) {
        line--;
        line->slope = fe_mul(line->slope, inverse);
    }
    find_offsets(lines, q);
}

/// (−x/y, 1/y), as multiply_by_line takes it. Infinity stays (0, 0).
FN G1Point line_argument(G1Point p, bool negated) {
    p.y = fp_invert(fp_neg_if(negated, p.y));
    p.x = fp_neg(fp_mul(p.x, p.y));
    return p;
}

/// f[k] += (w^shift·g)[k].
FN void add_shifted(PRIVATE Fp12* f, PRIVATE const Fp12* g, u32 shift) {
    NO_UNROLL
    for (u32 k = 0; k < 6; k++) f->c[k] = plus(f->c[k], k < shift ? times_xi(g->c[k + 6 - shift]) : g->c[k - shift]);
}

/// Multiplies by the line's value over y: 10 M. With s = −slope·x/y and o = offset/y, that is (o + s·w²) + w³ on a
/// twist of type M, and 1 + w·(s + o·w²) on one of type D.
OUTLINE void multiply_by_line(PRIVATE Fp12* f, GLOBAL const Line* line, G1Point p) {
    const Fe s = times_fp(line->slope, p.x), o = times_fp(line->offset, p.y), both = plus(s, o);
    const Fe a = PAIRING_IS_M_TWIST ? o : s, b = PAIRING_IS_M_TWIST ? s : o;
    Fp12 product;  // f·(a + b·w²)
    NO_UNROLL
    for (u32 k = 0; k < 2; k++) {
        const Fe low = fe_mul(f->c[k], a), middle = fe_mul(f->c[k + 2], b);
        product.c[k] = plus(low, times_xi(fe_mul(f->c[k + 4], b)));
        product.c[k + 2] = minus(fe_mul(plus(f->c[k], f->c[k + 2]), both), plus(low, middle));
        product.c[k + 4] = plus(middle, fe_mul(f->c[k + 4], a));
    }
#if PAIRING_IS_M_TWIST
    add_shifted(&product, f, 3);
    *f = product;
#else
    add_shifted(f, &product, 1);
#endif
}

/// The pairs of one lane. The lines of its unprepared points follow each other in `own`.
typedef struct {
    GLOBAL const G1Point* arguments;
    GLOBAL const u32* partners;
    GLOBAL const Line* prepared;
    GLOBAL const Line* own;
    u32 count;
} Pairs;

OUTLINE void multiply_by_lines(PRIVATE Fp12* f, Pairs pairs, u32 line) {
    for (u32 i = 0, own = 0; i < pairs.count; i++) {
        const u32 partner = pairs.partners[i];
        GLOBAL const Line* lines = (partner & partner_unprepared) != 0
                                       ? pairs.own + own++ * pairing_lines
                                       : pairs.prepared + (u64)(partner >> partner_shift) * pairing_lines;
        if (!fe_is_zero(lines->growth) && !fp_is_zero(pairs.arguments[i].y))
            multiply_by_line(f, lines + line, pairs.arguments[i]);
    }
}

/// The product of the pairs' loops, which share their squarings.
FN void miller_loop(PRIVATE Fp12* f, Pairs pairs) {
    fp12_set_one(f);
    u32 line = 0;
    NO_UNROLL
    for (u32 i = miller_loop_length - 1; i-- > 0;) {
        if (line != 0) fp12_square(f);
        multiply_by_lines(f, pairs, line++);
        if (miller_loop_digit(i) != 0) multiply_by_lines(f, pairs, line++);
    }
    while (line < pairing_lines) multiply_by_lines(f, pairs, line++);
    if (PAIRING_X_IS_NEGATIVE) fp12_conjugate(f);
}
