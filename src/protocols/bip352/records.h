// What the host and the kernels of scan.h exchange for each item.
#pragma once

#include "protocols/secp256k1/records.h"

/// A row's outputs are derived for this many spend keys with one inversion.
enum { spend_key_group = 16 };
enum { spend_key_bytes = 3 * 32 };
/// A lane's scratch has an entry for each multiple of its tweak, and later for each spend key of a group.
enum { scan_entry_bytes = 3 * 32, least_scan_entries = 8 };

typedef struct {
    u8 scan_secret[32];
    u8 spend_key[65];
    u8 has_label;
    u32 label;
    u32 place;  ///< in the wallet's array of spend keys
} SpendKeyRequest;

typedef struct {
    u8 scan_secret[32];
    u32 row;
} RowRequest;

/// Its result is a verdict, and then a DerivedOutput for each spend key of the group.
typedef struct {
    u8 scan_secret[32];
    u8 tweak[65];
    u32 k;
    u32 first_spend_key;
} OutputsRequest;

typedef struct {
    u8 key[32];     ///< x only; zeros for infinity
    u8 offset[32];  ///< what the spend secret lacks of this key's secret
} DerivedOutput;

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
