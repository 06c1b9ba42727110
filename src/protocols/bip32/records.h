// What the host and the kernel of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

/// What `key` holds of a parent: a private key in 32 bytes; a public key; or a private key and then its compressed
/// public key.
enum { parent_private, parent_public, parent_pair };

/// A parent and an index, or a child and a verdict.
typedef struct {
    u8 key[65];
    u8 chain_code[32];
    u8 index[4];
    u8 verdict;
} ExtendedKey;

typedef struct {
    u8 message[37];
    u8 digest[64];
} DerivationScratch;
