// Fe, the field of a curve's coordinates. On G2 it is the quadratic extension of Fp.
#pragma once

#include "field/divsteps.h"

#if FE_DEGREE == 2
#define Element Fp
#define Integer FpInt
#define FIELD(name) fp_##name
#else
#define Element Fe
#define Integer FeInt
#define FIELD(name) fe_##name
#endif
#include "field/field_template.h"

#if FE_DEGREE == 2
#include "field/quadratic.h"
#endif
