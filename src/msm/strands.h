// The module of the kernels that only a CPU runs.
#pragma once

#include "msm/accumulate_strands.h"
#include "msm/fold_strands.h"
