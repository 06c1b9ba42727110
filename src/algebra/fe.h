// Fe, the field of a curve's coordinates.
#pragma once

#include "algebra/divsteps.h"

#define Element Fe
#define Integer FeInt
#define FIELD(name) fe_##name
#include "algebra/field_template.h"
