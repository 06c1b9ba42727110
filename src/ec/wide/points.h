// The kernels of ec/points.h that build the tables of resident bases, with a warp's lanes together.
#pragma once

#include "ec/points.h"
#include "ec/wide/point.h"
#include "field/wide/together.h"

REPLACES(double_points);

typedef struct {
    Jacobian p;
    u32 times;  ///< the same in all lanes of a launch
} Doubling;

OUTLINE void double_together(Requests<Doubling> requests) {
    const auto at = [&](u32 i) { return &requests[i].p; };
    WideJacobian p = point_gather(at);
    for (u32 i = 0; i < requests[0].times; i++) p = point_double_outline(p);
    point_scatter(at, requests.count, p);
}

KERNEL void double_points(Lane lane, Jacobian* results, const Affine* points, u32 times, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Doubling request = {point_from_affine(points[i]), times};
    ask_together<double_together, rank_multiplication>(request);
    results[i] = request.p;
}
