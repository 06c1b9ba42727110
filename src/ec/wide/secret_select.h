// ec/secret_select.h for eight lanes. A mask is a vector here, and choosing is plain logic: with a mask register, a
// compiler may make a load depend on it.
#pragma once

#include "ec/secret_select.h"
#include "ec/wide/point.h"

/// All ones or all zeros in each lane. Nothing can branch on it, as it is no bool.
typedef struct {
    Vector mask;
} SecretLanes;

FN SecretLanes secret_mask(SecretLanes lanes) { return {lanes.mask ^ (u64)unknown_zero()}; }
FN SecretLanes secret_lanes(LaneSet lanes) { return {vector_select(lanes, vector_of(~0UL), Vector{})}; }

/// For numbers below 2^63.
FN SecretLanes secret_equal(Vector numbers, u64 number) {
    return secret_mask({(Vector)((SignedVector)((numbers ^ number) - 1) >> 63)});
}

FN SecretLanes fe_is_zero(const WideFe& a) { return secret_lanes(fe_zero_lanes(a)); }
FN SecretLanes affine_is_infinity(const WideAffine& p) { return secret_lanes(affine_infinite_lanes(p)); }
FN SecretLanes point_is_infinity(const WideJacobian& p) { return fe_is_zero(p.z); }

WIDE_FN WideFe fe_choose(SecretLanes lanes, const WideFe& if_set, WideFe otherwise) {
    UNROLL
    for (u32 i = 0; i < fe_wide_limbs; i++) otherwise.limb[i] ^= (otherwise.limb[i] ^ if_set.limb[i]) & lanes.mask;
    return otherwise;
}

FN WideAffine affine_choose(SecretLanes lanes, const WideAffine& if_set, const WideAffine& otherwise) {
    return {fe_choose(lanes, if_set.x, otherwise.x), fe_choose(lanes, if_set.y, otherwise.y)};
}

FN WideJacobian point_choose(SecretLanes lanes, const WideJacobian& if_set, const WideJacobian& otherwise) {
    return {fe_choose(lanes, if_set.x, otherwise.x), fe_choose(lanes, if_set.y, otherwise.y),
            fe_choose(lanes, if_set.z, otherwise.z)};
}
