// What sign_schnorr leaves in its scratch for the kernel that verifies the signatures. It is public.
#pragma once

#include "ec/point.h"
#include "protocols/schnorr/records.h"

typedef struct {
    Affine point;
    u8 bytes[32];  ///< its x
} SignerKey;

STATIC_ASSERT(signer_key_fits, signer_key_bytes == sizeof(SignerKey));
