// The hashes and senders of Ethereum's transactions. All inputs are public. A lane does one.
#pragma once

#include "protocols/ecdsa/recover.h"
#include "protocols/transactions/records.h"

OUTLINE void hash_text(GLOBAL u8* digest, GLOBAL const u8* text, u32 size) { keccak256(digest, 32, text, size); }

FN void hash_transaction(GLOBAL u8* hash, GLOBAL TransactionRecord* item) {
    if (item->size == 0) {
        copy_bytes(hash, item->tail, 32);
        return;
    }
    GLOBAL u8* text = (GLOBAL u8*)item + item->text_at;
    hash_text(hash, text, item->size);
    const u32 start = item->fields_start - item->head_size;
    copy_bytes(text + start, item->head, item->head_size);
    copy_bytes(text + item->fields_end, item->tail, item->tail_size);
    hash_text(item->recovery.message, text + start, item->fields_end + item->tail_size - start);
}

OCCUPANCY(combine_group_size, combine_groups)
KERNEL void recover_senders(Lane lane, GLOBAL SenderRecord* results, GLOBAL TransactionRecord* items, u32 count,
                            GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL TransactionRecord* item = items + i;
    if (item->is_transaction == 0) {
        results[i].verdict = verdict_malformed;
        return;
    }
    hash_transaction(results[i].hash, item);
    GLOBAL RecoveredRecord* key = (GLOBAL RecoveredRecord*)(scratch + (u64)count * window_multiples) + i;
    const bool has_sender =
        recover_var(key, &item->recovery, lane_tables(lane, scratch, generator, width)) == verdict_valid;
    if (has_sender) copy_bytes(results[i].sender, key->address, sizeof results[i].sender);
    results[i].verdict = has_sender ? verdict_valid : verdict_invalid;
}
