// What the host and the signature kernels exchange for each item. Numbers are big-endian. An input record of zeros is
// malformed, which is how the host passes on an item that it could not parse.
#pragma once

/// The codes of secant_verdict. A kernel never writes 0.
enum { verdict_valid = 1, verdict_invalid = 2, verdict_malformed = 3 };

/// Device memory that verification or recovery needs for each item: a table of algebra/variable_base.h.
enum { signature_scratch_bytes = 16 * 3 * 32 };

typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 reject_high_s;
    u8 key[65];  ///< as SEC 1 encodes it; a compressed one leaves the rest undefined
} EcdsaRecord;

enum { schnorr_malformed = 0, schnorr_with_message = 1, schnorr_with_challenge = 2 };

/// For a message that does not fit, the host computes the challenge hash and sends that in its place.
typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 key[32];
    u8 form;
    u8 message_size;
} SchnorrRecord;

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

typedef struct {
    u8 seed[8];
    u8 index[8];
    u8 is_schnorr;
} SampleRequest;

typedef struct {
    u8 message[32];
    u8 signature[65];  ///< r, s and, for ECDSA, the recovery id
    u8 key[33];        ///< compressed
} SampleRecord;
