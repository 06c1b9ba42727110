// Fr, the field of a curve's scalars.
#pragma once

#include "algebra/divsteps.h"

#define Element Fr
#define Integer FrInt
#define FIELD(name) fr_##name
#include "algebra/field_template.h"
