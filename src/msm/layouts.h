// Points and scalars as callers store them. records.h has the layout's flags.
#pragma once

#include "algebra/fr.h"
#include "algebra/point.h"
#include "msm/records.h"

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

KERNEL void import_points(Lane lane, GLOBAL Affine* points, GLOBAL const u8* bytes, u64 stride, u32 layout, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) points[i] = load_point_var(bytes + i * stride, layout);
}
