// The module of the kernels here that need a curve, but for accumulate.h and strands.h. Its products are not inlined.
#pragma once

#include "msm/digits.h"
#include "msm/points.h"
#include "msm/reduce.h"
