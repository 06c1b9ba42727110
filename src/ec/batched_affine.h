// Batched affine addition: one lane keeps many running sums. A step adds a term to each with one inversion for all, so
// an addition takes 5 M + 1 S where xyzz.h needs 8 M + 2 S. That suits a CPU, whose cache holds the sums.
#pragma once

#include "ec/point.h"
#include "ec/sizes.h"

/// A term: ±*point, or none if that is null.
typedef struct {
    GLOBAL const Affine* point;
    bool negative;
} Addend;

FN Addend addend(GLOBAL const Affine* point, bool negative) {
    const Addend term = {point, negative};
    return term;
}

typedef struct {
    Affine sums[affine_batch_size], terms[affine_batch_size];
    Fe runs[affine_batch_size], scratch[affine_batch_size];
    Fe spare[3 * affine_batch_size];  ///< wide/batched_affine.h needs more space
} AffineBatch;

STATIC_ASSERT(affine_batch_fits, sizeof(AffineBatch) == affine_batch_coordinates * sizeof(Fe));

FN void affine_batch_clear(GLOBAL AffineBatch* batch) {
    for (u32 i = 0; i < affine_batch_size; i++) batch->sums[i] = affine_infinity();
}

/// Returns sum i, and clears it.
FN Affine affine_batch_take(GLOBAL AffineBatch* batch, u32 i) {
    const Affine sum = batch->sums[i];
    batch->sums[i] = affine_infinity();
    return sum;
}

/// Makes a finite point sum i, which is clear. It can be taken after the next step.
FN void affine_batch_put(GLOBAL AffineBatch* batch, u32 i, Affine sum) { batch->sums[i] = sum; }

/// The sums that a lane has in its batch. After its last turn it has taken none.
typedef struct {
    u32 first, taken;
} Turn;

FN Turn turn_from(u32 first, u32 most, u32 count) {
    const Turn turn = {first, first >= count ? 0 : count - first < most ? count - first : most};
    return turn;
}

/// Lanes take `count` sums in turns, which are equally long, so that no lane is left to work alone.
FN Turn first_turn(Lane lane, u32 count) {
    const u32 each = (count - 1) / lane_count(lane) + 1, turns = (each - 1) / affine_batch_size + 1;
    const u32 length = (each - 1) / turns + 1;
    return turn_from(lane_number(lane) * length, length, count);
}

FN Turn next_turn(Lane lane, Turn turn, u32 count) {
    return turn_from(turn.first + lane_count(lane) * turn.taken, turn.taken, count);
}

/// The tangent's slope is this over 2y.
FN Fe tangent_rise(Fe x) {
    const Fe xx = fe_sqr(x);
    return fe_add(fe_add(fe_double(xx), xx), curve_a());
}

/// The sum of p and the point with this x on the line of this slope through p.
FN Affine affine_add_by_slope(Affine p, Fe other_x, Fe slope) {
    const Fe x = fe_sub(fe_sub(fe_sqr(slope), p.x), other_x);
    return affine(x, fe_sub(fe_mul(slope, fe_sub(p.x, x)), p.y));
}

/// Adds each of `used` terms to its sum, for any points. Meanwhile the points of as many `next` terms are fetched.
OUTLINE void affine_batch_add_var(GLOBAL AffineBatch* batch, PRIVATE const Addend* terms, PRIVATE const Addend* next,
                                  u32 used) {
    for (u32 i = 0; i < used; i++)
        batch->terms[i] = terms[i].point != 0 ? affine_neg_if(terms[i].negative, *terms[i].point) : affine_infinity();
    u32 count = 0;
    for (u32 i = 0; i < used; i++) {
        const Affine p = batch->sums[i], q = batch->terms[i];
        if (affine_is_infinity(q)) continue;
        const Fe run = fe_equal(p.x, q.x) ? fe_add(p.y, q.y) : fe_sub(q.x, p.x);
        if (affine_is_infinity(p) || fe_is_zero(run)) {
            batch->sums[i] = affine_is_infinity(p) ? q : affine_infinity();
            batch->terms[i] = affine_infinity();
        } else {
            batch->runs[count++] = run;
        }
    }
    if (count == 0) return;
    fe_invert_all(batch->runs, batch->scratch, count, 1);
    for (u32 i = used; i-- > 0;) {
        const Affine p = batch->sums[i], q = batch->terms[i];
        if (next[i].point != 0) PREFETCH(*next[i].point);
        if (affine_is_infinity(q)) continue;
        const Fe rise = fe_equal(p.x, q.x) ? tangent_rise(p.x) : fe_sub(q.y, p.y);
        batch->sums[i] = affine_add_by_slope(p, q.x, fe_mul(rise, batch->runs[--count]));
    }
}
