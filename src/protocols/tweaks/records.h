// What the host and the kernels of this folder exchange for each item.
#pragma once

#include "protocols/taproot/records.h"

/// A secret key takes the first 32 bytes of `key`.
typedef struct {
    u8 key[65];
    u8 tweak[32];  ///< or the Merkle root
    u8 form;       ///< as in TweakRecord
    u8 x_only;
} TweakRequest;

typedef struct {
    u8 secret[32];
    u8 verdict;
} SecretRecord;
