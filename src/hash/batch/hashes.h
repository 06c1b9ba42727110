// Batches of hashes. Lengths are public, and all else may be secret.
#pragma once

#include "hash/batch/item.h"
#include "runtime/stack.h"

/// A lane does one item. A `bare` record is a message and nothing else.
KERNEL void hash_items(Lane lane, GLOBAL u8* outputs, GLOBAL const u8* records, u32 count, u32 task, u32 output_bytes,
                       u32 record_bytes, u32 bare) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL const u8* key = records + i * record_bytes;
    HashHeader header = {0, record_bytes};
    if (bare == 0) {
        header = *(GLOBAL const HashHeader*)key;
        key += sizeof header;
    }
    hash_item(task, outputs + i * output_bytes, key, header.key_size, key + header.key_size, header.size);
    wipe_stack();
}
