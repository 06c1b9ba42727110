// Batched affine addition: one lane keeps many running sums. A step adds a term to each with one inversion for all.
// That suits a CPU, whose cache holds the sums.
#pragma once

#include "ec/affine_sum.h"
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

FN Affine affine_batch_read(GLOBAL AffineBatch* batch, u32 i) { return batch->sums[i]; }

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

/// Adds each of `used` terms to its sum, for any points. Meanwhile the points of as many `next` terms are fetched.
OUTLINE void affine_batch_add_var(GLOBAL AffineBatch* batch, PRIVATE const Addend* terms, PRIVATE const Addend* next,
                                  u32 used) {
    for (u32 i = 0; i < used; i++)
        batch->terms[i] = terms[i].point != 0 ? affine_neg_if(terms[i].negative, *terms[i].point) : affine_infinity();
    u32 count = 0;
    for (u32 i = 0; i < used; i++) {
        const Affine p = batch->sums[i], q = batch->terms[i];
        if (affine_is_infinity(q)) continue;
        const Fe run = affine_run_var(p, q);
        if (fe_is_zero(run)) {
            batch->sums[i] = affine_add_without_slope_var(p, q);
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
        batch->sums[i] = affine_add_by_slope(p, q.x, fe_mul(affine_rise_var(p, q), batch->runs[--count]));
    }
}
