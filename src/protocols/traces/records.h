// What the kernels of this folder give for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 trace[11 * 32];
    u8 verdict;
} EcdsaTrace;

typedef struct {
    u8 trace[7 * 32];
    u8 verdict;
} SchnorrTrace;
