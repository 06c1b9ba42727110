// Fr, the field of a curve's scalars.
#pragma once

#include "field/divsteps.h"

#define Element Fr
#define Integer FrInt
#define FIELD(name) fr_##name
#include "field/field_template.h"
