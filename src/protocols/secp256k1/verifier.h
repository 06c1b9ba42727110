// What every proof is checked with: small sums of multiples, and tagged transcripts. All inputs are public.
#pragma once

#include "ec/fixed_base.h"
#include "ec/small_sum.h"
#include "protocols/secp256k1/encoding.h"
#include "protocols/secp256k1/records.h"

STATIC_ASSERT(term_fits, term_bytes == sizeof(Term));

typedef struct {
    SmallSum sum;
    GLOBAL const Affine* generator;  ///< the table of ec/fixed_base.h
    u32 width;
} Verifier;

FN u8 valid_if(bool holds) { return holds ? verdict_valid : verdict_invalid; }
FN bool scalar_in_range(GLOBAL const u8* bytes) { return fr_int_in_range(fr_int_load(bytes)); }

OUTLINE bool point_load_var(PRIVATE Affine* point, GLOBAL const u8* bytes) {
    return bytes[0] <= 4 && key_load_var(point, bytes);
}

OUTLINE void coordinate_store(GLOBAL u8* bytes, Fe coordinate) { fe_store(bytes, coordinate); }
OUTLINE void scalar_store(GLOBAL u8* bytes, Fr scalar) { fr_store(bytes, scalar); }

/// `size` is 33 or 65.
OUTLINE void point_store(GLOBAL u8* bytes, u32 size, Affine point) {
    bytes[0] = size == 65 ? 4 : fe_is_odd(point.y) ? 3 : 2;
    coordinate_store(bytes + 1, point.x);
    if (size == 65) coordinate_store(bytes + 33, point.y);
}

/// Notes the term k·P for an encoded P. False if that is no point.
OUTLINE bool add_term_var(PRIVATE Verifier* verifier, Fr k, GLOBAL const u8* point) {
    Affine p;
    if (!point_load_var(&p, point)) return false;
    small_sum_add_var(&verifier->sum, k, p);
    return true;
}

/// g·G plus the terms that were noted since the last total.
FN Jacobian total_var(PRIVATE Verifier* verifier, Fr g) {
    return point_add_fixed_base_var(small_sum_take_var(&verifier->sum), g, verifier->generator, verifier->width);
}

/// The verdict on whether that total, plus `rest`, is infinity.
FN u8 total_cancels_var(PRIVATE Verifier* verifier, Fr g, Jacobian rest) {
    return valid_if(point_is_infinity(point_add_outline_var(total_var(verifier, g), rest)));
}

/// Whether a point, which may be infinity, has this x and an even y.
FN bool is_even_point_var(Affine point, Fe x) {
    return !affine_is_infinity(point) && fe_equal(point.x, x) && !fe_is_odd(point.y);
}

OUTLINE void transcript_byte(PRIVATE Sha256* hash, u32 byte) { sha256_append(hash, byte << 24, 1); }

/// A number of 8 little-endian words.
OUTLINE void transcript_number(PRIVATE Sha256* hash, PRIVATE const u32* words) {
    NO_UNROLL
    for (u32 i = 32; i-- > 0;) transcript_byte(hash, words[i / 4] >> 8 * (i % 4) & 0xff);
}

/// Points are always hashed compressed.
OUTLINE void transcript_point(PRIVATE Sha256* hash, Affine point) {
    const FeInt x = fe_to_int(point.x);
    transcript_byte(hash, fe_is_odd(point.y) ? 3 : 2);
    transcript_number(hash, x.word);
}

OUTLINE void transcript_encoded(PRIVATE Sha256* hash, GLOBAL const u8* point) {
    transcript_byte(hash, point[0] == 4 ? 2 + point[64] % 2 : point[0]);
    sha256_absorb(hash, point + 1, 32);
}

/// The hash as a number.
OUTLINE FrInt transcript_end(PRIVATE const Sha256* hash) { return digest_as_integer(sha256_finish(*hash)); }

FN Fr transcript_scalar(PRIVATE const Sha256* hash) { return fr_from_int(transcript_end(hash)); }
