// The module of all kernels here that need a curve, but for accumulate.h. Its products are not inlined.
#pragma once

#include "msm/accumulate_strands.h"
#include "msm/digits.h"
#include "msm/fold_strands.h"
#include "msm/points.h"
#include "msm/reduce.h"
