// What the host and the kernel of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

enum { parity_unchecked = 2 };
enum { tweak_given, tweak_without_root, tweak_with_root };

typedef struct {
    u8 internal_key[33];
    u8 output_key[32];
    u8 tweak[32];  ///< or the Merkle root
    u8 form;
    u8 parity;
} TweakRecord;
