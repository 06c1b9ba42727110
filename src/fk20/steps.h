// Every kernel of FK20 but those of sums.h and strands.h.
#pragma once

#include "fk20/circulant.h"
#include "fk20/codec.h"
#include "fk20/table.h"
#include "fk20/toeplitz.h"
