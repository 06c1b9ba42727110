// What the host and the kernels of scan.h exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

/// A row's outputs are derived for this many spend keys with one inversion.
enum { spend_key_group = 16 };
enum { spend_key_bytes = 3 * 32 };
/// A lane's scratch has an entry for each multiple of its tweak, and later for each spend key of a group.
enum { scan_entry_bytes = 3 * 32, least_scan_entries = 8 };

enum { label_none, label_number, label_point };

typedef struct {
    u8 scan_secret[32];
    u8 spend_key[65];
    u8 label_point[65];
    u8 label_kind;
    u32 label;
    u32 place;  ///< in the wallet's array of spend keys
} SpendKeyRequest;

/// A fingerprint is a hash of a coordinate, keyed by the scan secret. It shows only which coordinates are equal.
enum { fingerprint_bytes = 8 };

typedef struct {
    u8 x[fingerprint_bytes];
    u8 y[fingerprint_bytes];
    u8 verdict;
} SpendKeyResult;

typedef struct {
    u8 scan_secret[32];
    u32 row;
} RowRequest;

/// For each of some spend keys, its result has a verdict and then as much as the launch asks for: the first 8 bytes of
/// the output key; all 32; or those and the 32 that the spend secret lacks of that key's secret.
typedef struct {
    u8 scan_secret[32];
    u8 tweak[65];
    u32 k;
    u32 first_spend_key;
} OutputsRequest;

enum { outputs_in_probe = 4 };
/// One for each sign of an output's y.
enum { probe_fingerprints = 2 * outputs_in_probe };

/// Asks which spend keys would make these outputs a row's payment number k.
typedef struct {
    u8 scan_secret[32];
    u8 tweak[64];
    u8 outputs[outputs_in_probe][32];
    u32 count;
    u32 k;
} ProbeRequest;

typedef struct {
    u8 fingerprints[probe_fingerprints][fingerprint_bytes];  ///< of x
    u8 verdict;
} ProbeResult;

typedef struct {
    u8 key[65];
} PointRequest;

enum { keys_in_sum = 4 };

/// The result of a sum, and of a PointRequest, is a PointRecord: invalid for infinity.
typedef struct {
    u8 keys[keys_in_sum][33];
    u8 outpoint[36];
    u8 count;
    u8 is_last;  ///< the sum is then multiplied by its input hash
} SumRequest;
