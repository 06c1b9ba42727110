// Whether an output key is a tweak of an internal key. All inputs are public. A lane does one item.
#pragma once

#include "protocols/secp256k1/verifier.h"
#include "protocols/taproot/records.h"
#include "protocols/taproot/tweak.h"

OUTLINE u8 check_tweak_var(GLOBAL const TweakRecord* item, GLOBAL const Affine* generator, u32 width) {
    const FrInt tweak = item->form == tweak_given
                            ? fr_int_load(item->tweak)
                            : tap_tweak(item->internal_key + 1, item->tweak, item->form == tweak_with_root);
    Affine key;
    Fe x;
    if (!point_load_var(&key, item->internal_key) || !coordinate_load(&x, item->output_key) || !fr_int_in_range(tweak))
        return verdict_malformed;
    const Jacobian sum = point_add_fixed_base_var(point_from_affine(key), fr_from_int(tweak), generator, width);
    const Affine tweaked = point_to_affine(sum);
    return valid_if(!point_is_infinity(sum) && fe_equal(tweaked.x, x) &&
                    (item->parity == parity_unchecked || fe_is_odd(tweaked.y) == (item->parity != 0)));
}

OCCUPANCY(128, 4)
KERNEL void verify_tweaks(Lane lane, GLOBAL u8* verdicts, GLOBAL const TweakRecord* items, u32 count,
                          GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = check_tweak_var(items + i, generator, width);
}
