// What the host and the kernels of this folder agree on.
#pragma once

#include "secp256k1/records.h"

enum { sum_term_bytes = 96 };
