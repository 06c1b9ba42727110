// What the host and the kernels of this folder exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 key[65];
} PublicKeyRecord;

typedef struct {
    u8 scalar[32];
    u8 point[65];
} KeyTermRecord;

typedef struct {
    u8 secret[32];
    u8 reduces;
} KeyRecord;

typedef struct {
    u8 secret[32];
    u8 point[65];
} EcdhRequest;

typedef struct {
    u8 point[65];
    u8 hash[32];
    u8 verdict;
} EcdhRecord;
