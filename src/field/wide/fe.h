// WideFe: eight elements of Fe.
#pragma once

#include "field/fe.h"
#include "field/wide/transpose.h"

#if FE_DEGREE == 2
#define Element Fp
#define Wide WideFp
#define FIELD(name) fp_##name
#else
#define Element Fe
#define Wide WideFe
#define FIELD(name) fe_##name
#endif
#include "field/wide/field_template.h"

#if FE_DEGREE == 2
#include "field/wide/quadratic.h"
#endif
