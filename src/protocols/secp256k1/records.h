// What the host and the kernels of all protocols on secp256k1 agree on. In every record, numbers are big-endian. A
// point that goes in is encoded as in SEC 1, and a compressed one leaves the rest undefined.
#pragma once

#include "runtime/verdicts.h"

enum {
    signature_scratch_bytes = 11 * 3 * 32,      ///< a table of ec/variable_base.h
    term_bytes = signature_scratch_bytes + 80,  ///< a Term of ec/small_sum.h
    msm_term_bytes = 96,
    secret_table_width = 5  ///< of the table for secret multiples of G: generator_bits in ec/secret_multiply.h
};

/// Its compressed form, and then y.
typedef struct {
    u8 point[65];
    u8 verdict;
} PointRecord;

typedef struct {
    u8 signature[65];  ///< r, s and, for ECDSA, the recovery id
    u8 verdict;
} SignatureRecord;

/// A signature or a proof of knowledge, with what it is about.
typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 key[65];
} SignedRecord;
