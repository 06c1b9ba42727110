// Batches of operations on single points. A lane takes one item, unless said otherwise. Scalars must be public.
#pragma once

#include "ec/butterfly.h"
#include "ec/fixed_base_table.h"
#include "ec/layouts.h"
#include "ec/point_codes.h"
#include "ec/subgroup.h"
#include "field/bits.h"

/// Makes points affine, and mirrors the low `reversed_bits` of their indices. A lane takes `run` of them, which share
/// an inversion. `scratch` has two elements for each point.
KERNEL void normalize_points(Lane lane, GLOBAL u8* bytes, u64 stride, u32 layout, GLOBAL const Jacobian* points,
                             GLOBAL Fe* scratch, u32 run, u32 reversed_bits, u32 count) {
    const u32 first = lane_number(lane) * run;
    if (first >= count) return;
    const u32 end = first + run < count ? first + run : count;
    for (u32 i = first; i < end; i++) scratch[i] = points[i].z;
    fe_invert_all(scratch + first, scratch + count + first, end - first, 1);
    for (u32 i = first; i < end; i++)
        store_point(bytes + (i - low_bits(i, reversed_bits) + reverse_bits(i, reversed_bits)) * stride, layout,
                    affine_scale(points[i].x, points[i].y, scratch[i]));
}

/// Stores a code of point_codes.h for each, without looking at the subgroup.
KERNEL void load_jacobian(Lane lane, GLOBAL Jacobian* points, GLOBAL u8* codes, GLOBAL const u8* bytes, u64 stride,
                          u32 layout, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL const u8* x = bytes + i * stride;
    const Jacobian p = jacobian(load_coordinate(x, layout), load_coordinate(x + sizeof(Fe), layout),
                                load_coordinate(x + 2 * sizeof(Fe), layout));
    points[i] = p;
    const Affine scaled = affine_scale(curve_a(), curve_b(), fe_sqr(p.z));  // a·z⁴ and b·z⁶
    const bool is_infinity = point_is_infinity(p) || affine_is_infinity(affine(p.x, p.y));
    const bool on_curve = fe_equal(fe_sqr(p.y), fe_add(fe_mul(fe_add(fe_sqr(p.x), scaled.x), p.x), scaled.y));
    codes[i] = coordinates_in_range_var(x, layout, 3) && (is_infinity || on_curve) ? point_valid : point_off_curve;
}

KERNEL void double_points(Lane lane, GLOBAL Jacobian* results, GLOBAL const Affine* points, u32 times, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Jacobian p = point_from_affine(points[i]);
    NO_UNROLL
    for (u32 j = 0; j < times; j++) p = point_double_outline(p);
    results[i] = p;
}

/// Point i gets addend (first + i) mod `period`.
KERNEL void add_points(Lane lane, GLOBAL Jacobian* results, GLOBAL const Affine* points, GLOBAL const Affine* addends,
                       u32 first, u32 period, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count)
        results[i] = point_add_affine_outline_var(point_from_affine(points[i]), addends[(first + i) % period]);
}

KERNEL void multiply_generator_var(Lane lane, GLOBAL Jacobian* results, GLOBAL const u8* scalars, u64 stride,
                                   u32 layout, GLOBAL const Affine* table, u32 width, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Fr k = fr_from_int(load_scalar_var(scalars + i * stride, layout));
    results[i] = point_add_fixed_base_var(point_infinity(), k, table, width);
}

/// `tables` has window_multiples elements for each item.
KERNEL void multiply_points_var(Lane lane, GLOBAL Jacobian* results, GLOBAL const u8* scalars, u64 scalar_stride,
                                u32 scalar_layout, GLOBAL const u8* points, u64 stride, u32 layout,
                                GLOBAL Multiple* tables, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    results[i] = point_multiply_var(load_scalar_var(scalars + i * scalar_stride, scalar_layout),
                                    load_point_var(points + i * stride, layout), tables + i * window_multiples);
}

/// Stores a code of point_codes.h for each.
KERNEL void validate_points(Lane lane, GLOBAL u8* codes, GLOBAL const u8* points, u64 stride, u32 layout, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Affine p = load_point_var(points + i * stride, layout);
    codes[i] = !is_curve_point_var(p, points + i * stride, layout) ? point_off_curve
               : affine_is_in_subgroup_var(p)                      ? point_valid
                                                                   : point_outside_subgroup;
}
