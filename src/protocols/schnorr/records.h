// What the host and the kernels of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

enum { schnorr_malformed = 0, schnorr_with_message = 1, schnorr_with_challenge = 2 };

/// For a message that does not fit, the host computes the challenge hash and sends that in its place.
typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 key[32];
    u8 form;
    u8 message_size;
} SchnorrRecord;

/// The message follows it.
typedef struct {
    u8 secret[32];
    u8 aux[32];
    u32 message_size;
} SchnorrRequest;

enum { signer_key_bytes = 96 };
