// The module of the kernels that only a CPU runs.
#pragma once

#include "msm/accumulate_affine.h"
#include "msm/reduce_affine.h"
