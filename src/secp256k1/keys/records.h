// What the host and the kernels of keys.h exchange for each item, in the manner of secp256k1/records.h. A point that
// goes in is encoded as in SEC 1. One that comes out is its compressed form, and then y.
#pragma once

/// The digit width of the table for G: the window_bits of algebra/variable_base.h.
enum { secret_table_width = 5 };

typedef struct {
    u8 secret[32];
    u8 reduces;
} KeyRecord;

typedef struct {
    u8 point[65];
    u8 verdict;
} PointRecord;

/// It begins with the seed of RFC 6979, whose last part is optional.
typedef struct {
    u8 secret[32];
    u8 message[32];
    u8 aux[32];
    u8 has_aux;
} EcdsaRequest;

/// The message follows it.
typedef struct {
    u8 secret[32];
    u8 aux[32];
    u32 message_size;
} SchnorrRequest;

typedef struct {
    u8 signature[65];  ///< r, s and, for ECDSA, the recovery id
    u8 verdict;
} SignatureRecord;

typedef struct {
    u8 secret[32];
    u8 point[65];
} EcdhRequest;

typedef struct {
    u8 point[65];
    u8 hash[32];
    u8 verdict;
} EcdhRecord;

/// A parent and an index, or a child and a verdict. A private key takes the first 32 bytes of `key`.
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
