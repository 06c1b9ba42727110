// What the host and the kernels of this folder exchange for each item. A seed and an index are each little-endian.
#pragma once

#include "protocols/secp256k1/records.h"

typedef struct {
    u8 seed_and_index[16];
    u8 is_schnorr;
} SampleRequest;

typedef struct {
    u8 message[32];
    u8 signature[65];  ///< r, s and, for ECDSA, the recovery id
    u8 key[33];        ///< compressed
    u8 verdict;
} SampleRecord;

/// The codes of secant_proof_sample.
enum { sample_taproot, sample_bip374, sample_dleq, sample_knowledge, sample_frost };

typedef struct {
    u8 seed_and_index[16];
    u8 kind;
} ProofSampleRequest;

typedef struct {
    u8 row[4 * 65 + 64];
    u8 verdict;
} ProofSample;
