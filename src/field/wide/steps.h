// fe_steps.h, and the same for Fr.
#pragma once

#include "field/wide/fe_steps.h"
#include "field/wide/fr.h"

REPLACES(fr_pow_half_odd_part);

#define Element Fr
#define FIELD(name) fr_##name
#include "field/wide/steps_template.h"
