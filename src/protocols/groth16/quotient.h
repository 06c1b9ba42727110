// From a witness to the values that weigh a key's H points.
#pragma once

#include "ec/layouts.h"
#include "protocols/groth16/records.h"

STATIC_ASSERT(scalars_fit, (int)fr_words == (int)scalar_words && fr_is_montgomery != 0);

/// A lane makes one of a caller's values plain. One that is not below r leaves its index, plus 1, in `*fault`.
KERNEL void import_witness(Lane lane, GLOBAL Fr* witness, GLOBAL const u8* bytes, u64 stride, u32 layout, u32 count,
                           GLOBAL u32* fault) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    FrInt n;
    load_words(n.word, fr_words, bytes + i * stride, layout);
    if (!fr_int_in_range(n)) {
        *fault = i + 1;
        n = fr_to_bits(fr_zero());
    }
    witness[i] = (layout & layout_montgomery) != 0 ? fr_decode(fr_from_bits(n)) : fr_from_bits(n);
}

FN bool same_row(GLOBAL const Coefficient* a, GLOBAL const Coefficient* b) {
    return a->matrix == b->matrix && a->row == b->row;
}

/// Adds the products of `count` coefficients to their rows: A's `domain` rows, and then B's.
///
/// A lane takes a run of them, however long the rows are. A row belongs to the run that has its first coefficient. What
/// a later run has of it becomes that run's record in `partials`, for a further launch.
KERNEL void add_products(Lane lane, GLOBAL Fr* rows, GLOBAL Coefficient* partials,
                         GLOBAL const Coefficient* coefficients, GLOBAL const Fr* witness, u32 domain, u32 count) {
    const u32 first = lane_number(lane) * coefficient_run;
    if (first >= count) return;
    const u32 end = first + coefficient_run < count ? first + coefficient_run : count;
    GLOBAL Coefficient* partial = partials + lane_number(lane);
    partial->matrix = no_matrix;
    partial->row = 0;
    bool continued = first != 0 && same_row(coefficients + first - 1, coefficients + first);
    Fr sum = fr_zero();
    NO_UNROLL
    for (u32 i = first; i < end; i++) {
        GLOBAL const Coefficient* c = coefficients + i;
        if (c->matrix != no_matrix) {
            FrInt n;
            load_words(n.word, fr_words, (GLOBAL const u8*)c->factor, 0);
            sum = fr_add(sum, c->wire == no_wire ? fr_from_bits(n) : fr_mul(fr_from_bits(n), witness[c->wire]));
            if (i + 1 < end && same_row(c, c + 1)) continue;
            if (continued) {
                n = fr_to_bits(sum);
                partial->matrix = c->matrix;
                partial->row = c->row;
                partial->wire = no_wire;
                for (u32 j = 0; j < fr_words; j++) partial->factor[j] = n.word[j];
            } else {
                GLOBAL Fr* row = rows + c->matrix * domain + c->row;
                *row = fr_add(*row, sum);
            }
        }
        sum = fr_zero();
        continued = false;
    }
}

/// c = a·b, for a, b and c that follow each other.
KERNEL void multiply_rows(Lane lane, GLOBAL Fr* rows, u32 domain) {
    const u32 i = lane_number(lane);
    if (i < domain) rows[2 * domain + i] = fr_mul(rows[i], rows[domain + i]);
}

/// a·b − c, as plain numbers, in the place of a.
KERNEL void form_quotient(Lane lane, GLOBAL Fr* rows, u32 domain) {
    const u32 i = lane_number(lane);
    if (i < domain) rows[i] = fr_decode(fr_sub(fr_mul(rows[i], rows[domain + i]), rows[2 * domain + i]));
}
