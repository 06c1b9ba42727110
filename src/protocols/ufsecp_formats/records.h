// What the host and the kernels of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 hiding[33], binding[33], key[33];
    u8 share[32], binding_factor[32], key_factor[32];
    u8 negate_nonce, negate_key;
} FrostPartialRecord;
