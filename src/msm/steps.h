// The module of the kernels here that need a curve, but for accumulate.h, pairs.h and batched_affine.h. Its products
// are not inlined.
#pragma once

#include "msm/digits.h"
#include "msm/finish.h"
