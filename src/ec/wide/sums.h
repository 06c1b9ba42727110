// sum_points for the lanes of a warp together.
#pragma once

#include "ec/sums.h"
#include "ec/wide/point.h"
#include "field/wide/together.h"

REPLACES(sum_points);

typedef struct {
    const Affine* points;
    const u32* indices;
    const u64* weights;
    u32 first, end;
    u32 weight_bits;  ///< the same in all lanes of a launch
    Affine* sum;
} ListedSum;

/// The first term from `j` on whose weight has this bit, or else the end.
FN u32 term_with_bit(const ListedSum& list, u32 j, u32 bit) {
    while (j < list.end && list.weight_bits != 0 && (list.weights[j] >> bit & 1) == 0) j++;
    return j;
}

/// Each lane goes through its own terms that have the bit, so a lane waits only when it has none left.
OUTLINE void sum_points_together_var(Requests<ListedSum> lists) {
    static const Affine none = {};
    WideJacobian sum = {};
    for (u32 bit = lists[0].weight_bits == 0 ? 1 : lists[0].weight_bits; bit-- > 0;) {
        u32 next[wide_lanes];
        for (u32 i = 0; i < lists.count; i++) next[i] = term_with_bit(lists[i], lists[i].first, bit);
        for (;;) {
            const Affine* terms[wide_lanes];
            LaneSet has_term = 0;
            for (u32 i = 0; i < wide_lanes; i++) {
                terms[i] = &none;
                if (i >= lists.count || next[i] == lists[i].end) continue;
                has_term |= 1U << i;
                terms[i] = lists[i].points + lists[i].indices[next[i]];
                next[i] = term_with_bit(lists[i], next[i] + 1, bit);
                if (next[i] != lists[i].end) PREFETCH(lists[i].points[lists[i].indices[next[i]]]);
            }
            if (has_term == 0) break;
            const WideAffine term = affine_gather([&](u32 i) { return terms[i]; });
            sum = point_add_affine_lanes_var(has_term & ~affine_infinite_lanes(term), sum, term);
        }
        if (bit != 0) sum = point_double_outline(sum);
    }
    affine_scatter([&](u32 i) { return lists[i].sum; }, lists.count, affine_scale(sum.x, sum.y, fe_invert(sum.z)));
}

KERNEL void sum_points(Lane lane, Affine* sums, const Affine* points, const u32* indices, const u64* weights,
                       const u32* starts, u32 weight_bits, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    ListedSum list = {points, indices, weights, starts[i], starts[i + 1], weight_bits, sums + i};
    ask_together<sum_points_together_var, rank_multiplication>(list);
}
