// One term of an MSM.
#pragma once

#include "ec/point.h"
#include "field/fr.h"
#include "protocols/secp256k1/records.h"

/// As src/msm reads plain points and scalars.
typedef struct {
    Affine point;
    FrInt scalar;
} MsmTerm;

STATIC_ASSERT(msm_term_fits, msm_term_bytes == sizeof(MsmTerm) && !fe_is_montgomery);

FN MsmTerm msm_term(Fr scalar, Affine point) {
    const MsmTerm term = {point, fr_to_int(scalar)};
    return term;
}
