// The inversions and square roots of a warp's lanes, taken together. A module that has field/fr.h needs steps.h.
#pragma once

#include "field/wide/fe.h"
#include "field/wide/together.h"

REPLACES(FIELD(invert));
REPLACES(FIELD(pow_half_odd_part));

#if FE_DEGREE == 2
#define Element Fp
#define FIELD(name) fp_##name
#else
#define Element Fe
#define FIELD(name) fe_##name
#endif
#include "field/wide/steps_template.h"
