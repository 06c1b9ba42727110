// Batched affine addition: one lane keeps many running sums. A step adds a term to each with one inversion for all, so
// an addition takes 5 M + 1 S where xyzz.h needs 8 M + 2 S. That suits a CPU, whose cache holds the sums.
#pragma once

#include "ec/point.h"
#include "ec/sizes.h"

typedef struct {
    Affine sums[affine_batch_size], terms[affine_batch_size];
    Fe runs[affine_batch_size], scratch[affine_batch_size];
} AffineBatch;

STATIC_ASSERT(affine_batch_fits, sizeof(AffineBatch) == affine_batch_coordinates * sizeof(Fe));

FN void affine_batch_clear(GLOBAL AffineBatch* batch) {
    for (u32 i = 0; i < affine_batch_size; i++) batch->sums[i] = affine_infinity();
}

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

/// Adds each of the first `used` terms to its sum, for any points, and spoils the terms.
OUTLINE void affine_batch_add_var(GLOBAL AffineBatch* batch, u32 used) {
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
        if (affine_is_infinity(q)) continue;
        Fe rise = fe_sub(q.y, p.y);
        if (fe_equal(p.x, q.x)) {
            const Fe xx = fe_sqr(p.x);
            rise = fe_add(fe_add(fe_double(xx), xx), curve_a());
        }
        const Fe slope = fe_mul(rise, batch->runs[--count]), x = fe_sub(fe_sub(fe_sqr(slope), p.x), q.x);
        batch->sums[i] = affine(x, fe_sub(fe_mul(slope, fe_sub(p.x, x)), p.y));
    }
}
