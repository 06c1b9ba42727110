// Public keys: whether they are points, their tweaks (BIP-341), and their way into a large sum.
#pragma once

#include "proofs/verifier.h"
#include "secp256k1/sums/term.h"

FN u8 check_key_var(GLOBAL const KeyRecord* item) {
    Affine key;
    return point_load_var(&key, item->key) ? verdict_valid : verdict_malformed;
}

/// A point that is not valid becomes infinity.
OUTLINE bool sum_term_set_var(GLOBAL SumTerm* term, Fr scalar, GLOBAL const u8* point) {
    Affine p;
    const bool valid = point_load_var(&p, point);
    *term = sum_term(scalar, valid ? p : affine_infinity());
    return valid;
}

FN u8 keep_sum_term_var(GLOBAL SumTerm* terms, GLOBAL const SumTermRecord* item) {
    return sum_term_set_var(terms + item->index, scalar_load(item->scalar), item->point) ? verdict_valid
                                                                                         : verdict_malformed;
}

/// Both have 32 bytes, unless there is no root.
FN FrInt tap_tweak(PRIVATE const Verifier* verifier, GLOBAL const u8* key, GLOBAL const u8* root, bool has_root) {
    Sha256 hash = transcript_begin(verifier, tag_tap_tweak);
    sha256_absorb(&hash, key, 32);
    sha256_absorb(&hash, root, has_root ? 32 : 0);
    return transcript_end(&hash);
}

OUTLINE u8 check_tweak_var(PRIVATE Verifier* verifier, GLOBAL const TweakRecord* item) {
    const FrInt tweak = item->form == tweak_given
                            ? fr_int_load(item->tweak)
                            : tap_tweak(verifier, item->internal_key + 1, item->tweak, item->form == tweak_with_root);
    Affine key;
    Fe x;
    if (!point_load_var(&key, item->internal_key) || !coordinate_load(&x, item->output_key) || !fr_int_in_range(tweak))
        return verdict_malformed;
    const Jacobian sum =
        point_add_fixed_base_var(point_from_affine(key), fr_from_int(tweak), verifier->generator, verifier->width);
    const Affine tweaked = point_to_affine(sum);
    return verdict_of(!point_is_infinity(sum) && fe_equal(tweaked.x, x) &&
                      (item->parity == parity_unchecked || fe_is_odd(tweaked.y) == (item->parity != 0)));
}
