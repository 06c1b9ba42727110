// join_windows for the lanes of a warp together.
#pragma once

#include "ec/wide/point.h"
#include "field/wide/together.h"
#include "protocols/kzg/fk20/join.h"

REPLACES(join_windows);

typedef struct {
    const Jacobian* partial;  ///< from sum_windows_affine, so each z is 1 or 0
    u32 width, windows;       ///< the same in all lanes of a launch
    Jacobian* sum;
} WindowSums;

OUTLINE void join_windows_together_var(Requests<WindowSums> requests) {
    WideJacobian sum = {};
    for (u32 digit = requests[0].windows * split_parts; digit-- > 0;) {
        const WideJacobian term = point_gather([&](u32 i) { return requests[i].partial + digit; });
        sum = point_add_affine_lanes_var(all_lanes & ~fe_zero_lanes(term.z), sum, {term.x, term.y});
        if (digit % split_parts != 0 || digit == 0) continue;
        for (u32 i = 0; i < requests[0].width; i++) sum = point_double_outline(sum);
    }
    point_scatter([&](u32 i) { return requests[i].sum; }, requests.count, sum);
}

KERNEL void join_windows(Lane lane, Jacobian* sums, const Jacobian* partial, u32 width, u32 windows, u32 count) {
    const u32 own = lane_number(lane);
    if (own >= count) return;
    WindowSums request = {partial + (u64)own * windows * split_parts, width, windows, sums + own};
    ask_together<join_windows_together_var, rank_multiplication>(request);
}
