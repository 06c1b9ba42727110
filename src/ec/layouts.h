// Points and scalars as callers store them. layout_flags.h says how.
#pragma once

#include "ec/layout_flags.h"
#include "ec/point.h"
#include "field/fr.h"

FN void load_words(PRIVATE u32* words, u32 count, GLOBAL const u8* bytes, u32 layout) {
    UNROLL
    for (u32 i = 0; i < count; i++) {
        GLOBAL const u8* at = bytes + 4 * i;
        words[i] = (layout & layout_unaligned) == 0 ? *(GLOBAL const u32*)at
                                                    : at[0] | (u32)at[1] << 8 | (u32)at[2] << 16 | (u32)at[3] << 24;
    }
}

/// Reduced modulo r.
OUTLINE FrInt load_scalar_var(GLOBAL const u8* bytes, u32 layout) {
    FrInt k;
    load_words(k.word, fr_words, bytes, layout);
    if (!fr_int_in_range(k)) k = fr_to_int(fr_from_int(k));
    return (layout & layout_montgomery) != 0 ? fr_to_int(fr_from_montgomery(k)) : k;
}

FN FeInt load_integer(GLOBAL const u8* bytes, u32 layout) {
    FeInt n;
    load_words((PRIVATE u32*)&n, sizeof(FeInt) / 4, bytes, layout);
    return n;
}

OUTLINE Fe load_coordinate(GLOBAL const u8* bytes, u32 layout) {
    if ((layout & layout_stored) != 0) return *(GLOBAL const Fe*)bytes;
    const FeInt n = load_integer(bytes, layout);
    return (layout & layout_montgomery) != 0 ? fe_from_montgomery(n) : fe_from_int(n);
}

FN bool is_flagged_infinity(GLOBAL const u8* bytes, u32 layout) {
    return (layout & layout_flagged) != 0 && bytes[sizeof(Affine)] != 0;
}

FN Affine load_point_var(GLOBAL const u8* bytes, u32 layout) {
    if (is_flagged_infinity(bytes, layout)) return affine_infinity();
    return affine(load_coordinate(bytes, layout), load_coordinate(bytes + sizeof(Fe), layout));
}

FN bool coordinates_in_range_var(GLOBAL const u8* bytes, u32 layout, u32 count) {
    for (u32 i = 0; i < count; i++)
        if (!fe_int_in_range(load_integer(bytes + i * sizeof(Fe), layout))) return false;
    return true;
}

/// Whether the point p that was loaded from `bytes` is infinity or on the curve, and has coordinates below the modulus.
FN bool is_curve_point_var(Affine p, GLOBAL const u8* bytes, u32 layout) {
    return is_flagged_infinity(bytes, layout) ||
           (coordinates_in_range_var(bytes, layout, 2) && (affine_is_infinity(p) || affine_is_on_curve(p)));
}

OUTLINE void store_coordinate(GLOBAL u8* bytes, u32 layout, Fe a) {
    const FeInt n = (layout & layout_montgomery) != 0 ? fe_to_montgomery(a) : fe_to_int(a);
    PRIVATE const u32* words = (PRIVATE const u32*)&n;
    if ((layout & layout_unaligned) == 0)
        for (u32 i = 0; i < sizeof(FeInt) / 4; i++) ((GLOBAL u32*)bytes)[i] = words[i];
    else
        for (u32 i = 0; i < sizeof(FeInt); i++) bytes[i] = (u8)(words[i / 4] >> 8 * (i % 4));
}

FN void store_point(GLOBAL u8* bytes, u32 layout, Affine p) {
    if ((layout & layout_stored) != 0) {
        *(GLOBAL Affine*)bytes = p;
        return;
    }
    store_coordinate(bytes, layout, p.x);
    store_coordinate(bytes + sizeof(Fe), layout, p.y);
    if ((layout & layout_flagged) != 0) bytes[sizeof(Affine)] = (u8)affine_is_infinity(p);
}

/// Unless the layout is trusted, a point that is not on the curve sets `*fault`.
KERNEL void import_points(Lane lane, GLOBAL Affine* points, GLOBAL const u8* bytes, u64 stride, u32 layout, u32 count,
                          GLOBAL u32* fault) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Affine p = load_point_var(bytes + i * stride, layout);
    points[i] = p;
    if ((layout & layout_trusted) == 0 && !is_curve_point_var(p, bytes + i * stride, layout)) *fault = 1;
}
