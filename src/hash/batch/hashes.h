// Batches of hashes. Lengths are public, and all else may be secret.
#pragma once

#include "algebra/stack.h"
#include "hash/batch/item.h"

/// A lane does one item.
KERNEL void hash_items(Lane lane, GLOBAL u8* outputs, GLOBAL const u8* records, u32 count, u32 task, u32 output_bytes,
                       u32 record_bytes) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL const HashHeader* header = (GLOBAL const HashHeader*)(records + i * record_bytes);
    GLOBAL const u8* key = (GLOBAL const u8*)(header + 1);
    hash_item(task, outputs + i * output_bytes, key, header->key_size, key + header->key_size, header->size);
    wipe_stack();
}
