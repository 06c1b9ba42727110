// Every kernel of FK20 but those of accumulate.h and accumulate_affine.h.
#pragma once

#include "protocols/kzg/fk20/chains.h"
#include "protocols/kzg/fk20/table.h"
#include "protocols/kzg/fk20/toeplitz.h"
