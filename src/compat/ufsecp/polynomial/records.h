// What the host and the kernel of check.h exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 proof[324];  ///< A, S, T₁ and T₂ of 65 bytes each, then τ and t
    u8 commitment[65];
    u8 value_generator[65];
} PolynomialRecord;
