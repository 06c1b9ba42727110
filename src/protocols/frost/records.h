// What the host and the kernels of this folder exchange. A signing has `signers` signers, from `first` on.
#pragma once

#include "protocols/secp256k1/records.h"

enum { frost_signer_bytes = 128 };

typedef struct {
    u8 identifier[32];
    u8 binding_factor[64];  ///< not reduced
    u8 hiding[33], binding[33];
} FrostCommitmentRecord;

typedef struct {
    u32 first, signers;
    u8 group_key[33];
} FrostGroupRecord;

typedef struct {
    u32 first, signers;
    u8 challenge[64];  ///< not reduced
    u8 share[32];
    u8 key[33];
} FrostShareRecord;

typedef struct {
    u8 point[33];
    u8 verdict;
} FrostGroupCommitment;
