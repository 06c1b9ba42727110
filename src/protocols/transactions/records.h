// What the host and the kernel of this folder exchange for each transaction.
#pragma once

#include "protocols/ecdsa/records.h"

/// Four blocks of Keccak-256. One long transaction would hold up its whole warp, so the host hashes those.
enum { most_device_bytes = 4 * 136 - 1 };

/// What was signed is the text from `fields_start` to `fields_end`, between a head and a tail. The kernel writes those
/// two over their neighbours, once it has hashed the whole.
typedef struct {
    u32 text_at;  ///< in bytes from here
    u32 size;     ///< 0 if the host has hashed it: then `tail` has its hash, and `recovery` its message
    u32 fields_start, fields_end;
    u8 is_transaction;
    u8 head_size, tail_size;
    u8 head[5], tail[35];
    RecoveryRecord recovery;
} TransactionRecord;

/// The lanes' recovered keys come after all their tables.
enum { sender_scratch_bytes = signature_scratch_bytes + sizeof(RecoveredRecord) };

typedef struct {
    u8 hash[32];
    u8 sender[20];
    u8 verdict;
} SenderRecord;
