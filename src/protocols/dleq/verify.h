// Proofs that two discrete logarithms are equal. All inputs are public. A lane does one item.
#pragma once

#include "protocols/dleq/challenge.h"
#include "protocols/dleq/records.h"

OUTLINE u8 check_dleq_var(PRIVATE Verifier* verifier, GLOBAL const DleqRecord* item) {
    const bool is_bip374 = item->is_bip374 != 0;
    if (is_bip374 && !scalar_in_range(item->proof + 32)) return verdict_malformed;
    Sha256 hash = dleq_statement(is_bip374, (GLOBAL const u8*)item, sizeof item->bases[0]);
    bool finite = true;
    NO_UNROLL
    for (u32 i = 0; i < 2; i++) {
        if (!add_term_var(verifier, scalar_load(item->proof + 32), item->bases[i]) ||
            !add_term_var(verifier, fr_neg(scalar_load(item->proof)), item->products[i]))
            return verdict_malformed;
        const Jacobian nonce = small_sum_take_var(&verifier->sum);
        finite = finite && !point_is_infinity(nonce);
        transcript_point(&hash, point_to_affine(nonce));
    }
    sha256_absorb(&hash, item->message, item->message_size);
    const FrInt number = transcript_end(&hash), challenge = is_bip374 ? number : fr_to_int(fr_from_int(number));
    return valid_if(finite && fr_equal(fr_from_bits(challenge), fr_from_bits(fr_int_load(item->proof))));
}

OCCUPANCY(128, 4)
KERNEL void verify_dleq(Lane lane, GLOBAL u8* verdicts, GLOBAL const DleqRecord* items, u32 count, GLOBAL Term* scratch,
                        GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + 2 * i), generator, width};
    verdicts[i] = check_dleq_var(&verifier, items + i);
}
