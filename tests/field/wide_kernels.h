// field_operations again, with every operation that has a wide form done in it. So the same oracle judges both.
#pragma once

#include "field/field_kernels.h"
#include "field/wide/inverse.h"

REPLACES(field_operations);

enum { wide_limb_mask = (1UL << 52) - 1 };

/// The same elements, as their stored number plus p in the given lanes: the other form that they may take.
OUTLINE WideFe with_p_added(LaneSet lanes, const WideFe& a) {
    const WideFe p = fe_from_bits(fe_modulus());
    WideFe sum;
    Vector carry = {};
    for (u32 i = 0; i < fe_wide_limbs; i++) {
        carry += a.limb[i] + p.limb[i];
        sum.limb[i] = carry & (u64)wide_limb_mask;
        carry >>= 52;
    }
    return fe_select_lanes(lanes, sum, a);
}

/// The lanes whose limbs are each below 2^52, and together below 2p.
OUTLINE LaneSet lanes_in_range(const WideFe& a) {
    const WideFe twice_p = with_p_added(all_lanes, fe_from_bits(fe_modulus()));
    Vector borrow = {}, excess = {};
    for (u32 i = 0; i < fe_wide_limbs; i++) {
        borrow = (a.limb[i] - twice_p.limb[i] - borrow) >> 63;
        excess |= a.limb[i] >> 52;
    }
    return vector_zero_lanes(excess | (borrow ^ 1));
}

/// The first lane of each eight does all of their items. A result that is out of range is stored as p, which is wrong.
KERNEL void field_operations(Lane lane, Fe* results, const Fe* operands, u32 count) {
    const u32 first = lane_number(lane);
    if (first >= count || first % wide_lanes != 0) return;
    const u32 own = count - first < wide_lanes ? count - first : (u32)wide_lanes;
    for (u32 i = 0; i < own; i++) field_operations_scalar(Lane{0, first + i, 1, count}, results, operands, count);

    const auto operand = [&](u32 j) { return fe_gather([&](u32 i) { return operands + 5 * (first + i % own) + j; }); };
    const auto store = [&](u32 j, const WideFe& value) {
        const auto at = [&](u32 i) { return results + 14 * (first + i) + j; };
        for (u32 i = 0; i < own; i++) *at(i) = fe_from_bits(fe_modulus());
        if (lanes_in_range(value) == all_lanes) fe_scatter(at, own, value);
    };
    const u32 forms = first * 0x9e3779b1U;
    const WideFe a = with_p_added(forms, operand(0)), b = with_p_added(forms >> 8, operand(1));
    const WideFe c = with_p_added(forms >> 16, operand(2)), d = with_p_added(forms >> 24, operand(3));
    store(0, fe_add(a, b));
    store(1, fe_sub(a, b));
    store(2, fe_half(a));
    store(3, fe_mul(a, b));
    store(4, fe_sqr(a));
    store(5, fe_mul_add(a, b, c, d));
    store(7, fe_neg_lanes(forms >> 4, fe_neg_lanes(~forms >> 4, a)));
    // The inversions must all agree.
    const LaneSet zero = fe_zero_lanes(a);
    const WideFe inverse = fe_select_lanes(zero, a, fe_invert_var(fe_select_lanes(zero, fe_one(), a)));
    store(8, fe_zero_lanes(fe_sub(inverse, fe_invert(a))) == all_lanes ? inverse : fe_add(inverse, fe_one()));
    for (u32 i = 0; i < own; i++)
        if (!fe_equal(fe_invert_var(operands[5 * (first + i)]), results[14 * (first + i) + 8]))
            results[14 * (first + i) + 8] = fe_from_bits(fe_modulus());
    store(9, fe_mul(operand(4), fe_is_montgomery != 0 ? fe_radix() : fe_one()));
    store(10, fe_one());
    const LaneSet equal = fe_zero_lanes(fe_sub(a, b));
    for (u32 i = 0; i < own; i++) {
        Limb& flags = results[14 * (first + i) + 12].limb[0];
        flags = (flags & ~(Limb)2) | (equal >> i & 1) << 1;
        if (((zero >> i & 1) != 0) != fe_is_zero(operands[5 * (first + i)])) flags = ~flags;
    }
}
