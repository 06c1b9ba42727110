// What a signing kernel leaves in its scratch for the kernel that verifies the signatures. It is public.
#pragma once

#include "ec/point.h"
#include "protocols/secp256k1/records.h"

typedef struct {
    Affine key;
    u8 bytes[32];  ///< ECDSA's message as it came, or BIP-340's key
} Claim;

STATIC_ASSERT(claim_fits, claim_bytes == sizeof(Claim));
