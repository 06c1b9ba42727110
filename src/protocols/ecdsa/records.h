// What the host and the kernels of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 reject_high_s;
    u8 key[65];
} EcdsaRecord;

typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 recovery_id;  ///< 0 to 3
    u8 reject_high_s;
    u8 wants_address;
} RecoveryRecord;

typedef struct {
    u8 key[64];  ///< x, y
    u8 address[20];
    u8 verdict;
} RecoveredRecord;

/// It begins with the seed of RFC 6979, whose last part is optional.
typedef struct {
    u8 secret[32];
    u8 message[32];
    u8 aux[32];
    u8 has_aux;
} EcdsaRequest;

enum { ecdsa_claim_bytes = 160 };
