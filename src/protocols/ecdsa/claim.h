// What sign_ecdsa leaves in its scratch for the kernel that verifies the signatures. It is public.
#pragma once

#include "ec/point.h"
#include "field/fr.h"
#include "protocols/ecdsa/records.h"

typedef struct {
    Affine key;
    u8 message[32];  ///< as it came
    /// Each of these two saves the verifier an inversion. It checks both.
    Fe nonce_y;
    Fr s_inverse;
} EcdsaClaim;

STATIC_ASSERT(ecdsa_claim_fits, ecdsa_claim_bytes == sizeof(EcdsaClaim));
