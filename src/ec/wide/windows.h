// The tables of ec/variable_base.h, for eight points.
#pragma once

#include "ec/variable_base.h"
#include "ec/wide/point.h"
#include "field/wide/together.h"

template <class Fe, class Affine, class Jacobian>
struct WindowFormulas {
    FORMULAS_OF("ec/variable_base.h");
};
typedef WindowFormulas<WideFe, WideAffine, WideJacobian> WideWindows;
