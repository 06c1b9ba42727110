// Public keys: whether they are points, and their way into an MSM. A lane does one item.
#pragma once

#include "protocols/keys/records.h"
#include "protocols/secp256k1/msm_term.h"
#include "protocols/secp256k1/verifier.h"

KERNEL void validate_keys(Lane lane, GLOBAL u8* verdicts, GLOBAL const PublicKeyRecord* items, u32 count) {
    const u32 i = lane_number(lane);
    Affine key;
    if (i < count) verdicts[i] = point_load_var(&key, items[i].key) ? verdict_valid : verdict_malformed;
}

/// A point that is not valid becomes infinity.
KERNEL void keep_key_terms(Lane lane, GLOBAL u8* verdicts, GLOBAL const KeyTermRecord* items, u32 count,
                           GLOBAL MsmTerm* terms) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Affine point;
    const bool valid = point_load_var(&point, items[i].point);
    terms[i] = msm_term(scalar_load(items[i].scalar), valid ? point : affine_infinity());
    verdicts[i] = valid ? verdict_valid : verdict_malformed;
}
