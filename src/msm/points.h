// Batches of operations on single points. A lane takes one item, unless said otherwise. Scalars must be public.
#pragma once

#include "algebra/fixed_base_table.h"
#include "algebra/point_codes.h"
#include "algebra/variable_base.h"
#include "msm/layouts.h"

/// A result that waits for store_affine.
typedef struct {
    Jacobian point;
    Fe scratch;
} Pending;

/// A lane takes inversion_run points.
KERNEL void store_affine(Lane lane, GLOBAL u8* bytes, u64 stride, u32 layout, GLOBAL Pending* pending, u32 count) {
    const u32 first = lane_number(lane) * inversion_run;
    if (first >= count) return;
    const u32 end = first + inversion_run < count ? first + inversion_run : count;
    GLOBAL Fe* elements = (GLOBAL Fe*)(pending + first);
    fe_invert_all(elements + 2, elements + 3, end - first, sizeof(Pending) / sizeof(Fe));
    for (u32 i = first; i < end; i++) {
        const Jacobian p = pending[i].point;
        store_point(bytes + i * stride, layout, affine_scale(p.x, p.y, p.z));
    }
}

KERNEL void load_jacobian(Lane lane, GLOBAL Pending* pending, GLOBAL const u8* bytes, u64 stride, u32 layout,
                          u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL const u8* x = bytes + i * stride;
    pending[i].point = jacobian(load_coordinate(x, layout), load_coordinate(x + sizeof(Fe), layout),
                                load_coordinate(x + 2 * sizeof(Fe), layout));
}

KERNEL void double_points(Lane lane, GLOBAL Pending* pending, GLOBAL const Affine* points, u32 times, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Jacobian p = point_from_affine(points[i]);
    NO_UNROLL
    for (u32 j = 0; j < times; j++) p = point_double_outline(p);
    pending[i].point = p;
}

/// Point i gets addend (first + i) mod `period`.
KERNEL void add_points(Lane lane, GLOBAL Pending* pending, GLOBAL const Affine* points, GLOBAL const Affine* addends,
                       u32 first, u32 period, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count)
        pending[i].point = point_add_affine_outline_var(point_from_affine(points[i]), addends[(first + i) % period]);
}

KERNEL void multiply_generator_var(Lane lane, GLOBAL Pending* pending, GLOBAL const u8* scalars, u64 stride, u32 layout,
                                   GLOBAL const Affine* table, u32 width, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Fr k = fr_from_int(load_scalar_var(scalars + i * stride, layout));
    pending[i].point = point_add_fixed_base_var(point_infinity(), k, table, width);
}

STATIC_ASSERT(tables_fit, window_multiples * sizeof(Multiple) <= multiples_elements * sizeof(Fe));

/// `tables` has window_multiples elements for each item.
KERNEL void multiply_points_var(Lane lane, GLOBAL Pending* pending, GLOBAL const u8* scalars, u64 scalar_stride,
                                u32 scalar_layout, GLOBAL const u8* points, u64 stride, u32 layout,
                                GLOBAL Multiple* tables, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    pending[i].point = point_multiply_var(load_scalar_var(scalars + i * scalar_stride, scalar_layout),
                                          load_point_var(points + i * stride, layout), tables + i * window_multiples);
}

FN u8 judge_point_var(GLOBAL const u8* bytes, u32 layout, bool has_cofactor) {
    if (is_flagged_infinity(bytes, layout)) return point_valid;
    if (!fe_int_in_range(load_integer(bytes, layout)) || !fe_int_in_range(load_integer(bytes + sizeof(Fe), layout)))
        return point_off_curve;
    const Affine p = load_point_var(bytes, layout);
    if (affine_is_infinity(p)) return point_valid;
    if (!affine_is_on_curve(p)) return point_off_curve;
    return !has_cofactor || affine_is_in_subgroup_var(p) ? point_valid : point_outside_subgroup;
}

KERNEL void validate_points(Lane lane, GLOBAL u8* verdicts, GLOBAL const u8* points, u64 stride, u32 layout,
                            u32 has_cofactor, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = judge_point_var(points + i * stride, layout, has_cofactor != 0);
}
