// Point operations on plain integers. A point is two of them, x and y, with (0, 0) for infinity.
#pragma once

#include "ec/fixed_base_table.h"
#include "ec/variable_base.h"

FN Affine load_point(GLOBAL const FeInt* points, u64 i) {
    return affine(fe_from_int(points[2 * i]), fe_from_int(points[2 * i + 1]));
}

OUTLINE void store_point(GLOBAL FeInt* points, u64 i, Jacobian point) {
    const Affine p = point_to_affine(point);
    points[2 * i] = fe_to_int(p.x);
    points[2 * i + 1] = fe_to_int(p.y);
}

/// The same point with a z other than 1.
OUTLINE Jacobian disguised(Affine p, Fe z) {
    const Affine scaled = affine_scale(p.x, p.y, z);
    return jacobian(scaled.x, scaled.y, fe_mul(point_from_affine(p).z, z));
}

OUTLINE Jacobian add_outline_var(Jacobian p, Jacobian q) { return point_add_var(p, q); }

/// Item i reads points 2i and 2i + 1, and writes from point 4i on: their sum in two ways, the first one doubled, and
/// the point whose x is one more than the first one's, with the parity of i (infinity if there is none).
KERNEL void point_operations(Lane lane, GLOBAL FeInt* results, GLOBAL const FeInt* points, u32 count) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    const Affine p = load_point(points, 2 * i), q = load_point(points, 2 * i + 1);
    const Jacobian first = disguised(p, curve_gy());
    store_point(results, 4 * i, point_add_affine_outline_var(first, q));
    store_point(results, 4 * i + 1, add_outline_var(first, disguised(q, fe_double(curve_gy()))));
    store_point(results, 4 * i + 2, point_double_outline(first));
    Affine lifted;
    const bool exists = affine_lift_var(&lifted, fe_add(p.x, fe_one()), i % 2 == 1) && affine_is_on_curve(lifted);
    store_point(results, 4 * i + 3, exists ? jacobian(lifted.x, lifted.y, fe_one()) : point_infinity());
}

/// Item i writes k·P as point 2i, and P + k·G as point 2i + 1.
KERNEL void point_multiples(Lane lane, GLOBAL FeInt* results, GLOBAL const FrInt* scalars, GLOBAL const FeInt* points,
                            u32 count, GLOBAL Multiple* scratch, GLOBAL const Affine* table, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    const Affine p = load_point(points, i);
    store_point(results, 2 * i, point_multiply_var(scalars[i], p, scratch + i * window_multiples));
    store_point(results, 2 * i + 1,
                point_add_fixed_base_var(point_from_affine(p), fr_from_int(scalars[i]), table, width));
}

/// Each group writes the sum of its share of the points.
KERNEL void point_sums(Lane lane, GLOBAL FeInt* sums, GLOBAL const FeInt* points, u32 count, SHARED Jacobian* partial) {
    Jacobian sum = point_infinity();
    for (u32 i = lane_number(lane); i < count; i += lane_count(lane))
        sum = point_add_affine_outline_var(sum, load_point(points, i));
    partial[lane.index] = sum;
    for (u32 stride = lane.group_size / 2; stride > 0; stride /= 2) {
        group_barrier();
        if (lane.index < stride)
            partial[lane.index] = add_outline_var(partial[lane.index], partial[lane.index + stride]);
    }
    if (lane.index == 0) store_point(sums, lane.group, partial[0]);
}
