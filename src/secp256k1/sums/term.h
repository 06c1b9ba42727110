// One term of a large sum.
#pragma once

#include "algebra/fr.h"
#include "algebra/point.h"
#include "secp256k1/sums/records.h"

/// As src/msm reads plain points and scalars.
typedef struct {
    Affine point;
    FrInt scalar;
} SumTerm;

STATIC_ASSERT(sum_term_fits, sum_term_bytes == sizeof(SumTerm) && !fe_is_montgomery);

FN SumTerm sum_term(Fr scalar, Affine point) {
    const SumTerm term = {point, fr_to_int(scalar)};
    return term;
}
