// WideFr: eight elements of Fr.
#pragma once

#include "field/fr.h"
#include "field/wide/transpose.h"

#define Element Fr
#define Wide WideFr
#define FIELD(name) fr_##name
#include "field/wide/field_template.h"
