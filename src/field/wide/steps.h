// The inversions and square roots of a warp's lanes, taken together.
#pragma once

#include "field/wide/fe.h"
#include "field/wide/fr.h"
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

#define Element Fr
#define FIELD(name) fr_##name
#include "field/wide/steps_template.h"
