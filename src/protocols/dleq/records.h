// What the host and the kernel of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 bases[2][65];
    u8 products[2][65];
    u8 proof[64];
    u8 message[32];
    u8 message_size;
    u8 is_bip374;
} DleqRecord;
