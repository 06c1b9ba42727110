// point_add_fixed_base_var for the lanes of a warp together.
#pragma once

#include "ec/fixed_base.h"
#include "ec/wide/point.h"
#include "field/wide/together.h"

REPLACES(point_add_fixed_base_var);

typedef struct {
    Jacobian sum;
    FrInt magnitude;
    bool negative;
    const Affine* table;
    u32 width;
} FixedBaseSum;

/// What each lane adds from one row of its table.
typedef struct {
    const Affine* entries[wide_lanes];
    LaneSet adds, negative;
} RowTerms;

FN RowTerms row_terms_var(Requests<FixedBaseSum> requests, u32 row) {
    RowTerms terms = {};
    for (u32 i = 0; i < wide_lanes; i++) {
        const FixedBaseSum& own = requests[i];
        const i32 digit = words_signed_digit(own.magnitude.word, fr_words, row, own.width);
        terms.entries[i] =
            own.table + (digit == 0 ? 0 : (row << (own.width - 1)) + (u32)(digit < 0 ? -digit : digit) - 1);
        PREFETCH(*terms.entries[i]);
        terms.adds |= (LaneSet)(digit != 0) << i;
        terms.negative |= (LaneSet)((digit < 0) != own.negative) << i;
    }
    return terms;
}

OUTLINE void point_add_fixed_base_together_var(Requests<FixedBaseSum> requests) {
    const auto at = [&](u32 i) { return &requests[i].sum; };
    WideJacobian sum = point_gather(at);
    u32 rows = 0;
    for (u32 i = 0; i < requests.count; i++)
        if (fixed_base_rows(requests[i].width) > rows) rows = fixed_base_rows(requests[i].width);
    // A row's entries are fetched while those of the row before are added.
    RowTerms next = row_terms_var(requests, 0);
    for (u32 row = 0; row < rows; row++) {
        const RowTerms terms = next;
        next = row_terms_var(requests, row + 1);
        const WideAffine term = affine_gather([&](u32 i) { return terms.entries[i]; });
        sum = point_add_affine_lanes_var(terms.adds, sum, {term.x, fe_neg_lanes(terms.negative, term.y)});
    }
    point_scatter(at, requests.count, sum);
}

OUTLINE Jacobian point_add_fixed_base_var(Jacobian sum, Fr k, const Affine* table, u32 width) {
    const bool negative = fr_int_is_high(fr_to_int(k));
    FixedBaseSum request = {sum, fr_to_int(fr_neg_if(negative, k)), negative, table, width};
    ask_together<point_add_fixed_base_together_var, rank_fixed_base>(request);
    return request.sum;
}
