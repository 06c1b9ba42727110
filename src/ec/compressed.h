// Points as x, big-endian, with flags in the spare top bits of the first byte. On G2, x is c1 and then c0.
//
// With three spare bits or more (BLS12-381, as in Zcash and Ethereum) the flags are 100 for the lesser y, 101 for the
// greater and 110 for infinity. With two (BN254, as in gnark) they are 10, 11 and 01. Infinity has no other bit set.
#pragma once

#include "ec/point.h"
#include "ec/point_codes.h"

#if FE_DEGREE == 2
enum { compressed_bytes = 2 * fp_bytes, compressed_spare_bits = 8 * fp_bytes - fp_bits };

FN FeInt compressed_load(GLOBAL const u8* bytes) {
    return fe_int_pair(fp_int_load(bytes + fp_bytes), fp_int_load(bytes));
}

FN void compressed_store(GLOBAL u8* bytes, Fe x) {
    fp_store(bytes, x.c1);
    fp_store(bytes + fp_bytes, x.c0);
}

FN bool fe_is_greater(Fe a) { return fp_int_is_high(fp_to_int(fp_is_zero(a.c1) ? a.c0 : a.c1)); }
#else
enum { compressed_bytes = fe_bytes, compressed_spare_bits = 8 * fe_bytes - fe_bits };

FN FeInt compressed_load(GLOBAL const u8* bytes) { return fe_int_load(bytes); }
FN void compressed_store(GLOBAL u8* bytes, Fe x) { fe_store(bytes, x); }
FN bool fe_is_greater(Fe a) { return fe_int_is_high(fe_to_int(a)); }
#endif

STATIC_ASSERT(compressed_flags_fit, compressed_spare_bits >= 2 && compressed_bytes == sizeof(Fe));

enum {
    flags_mask = compressed_spare_bits > 2 ? 0xe0 : 0xc0,
    flags_lesser = 0x80,
    flags_greater = compressed_spare_bits > 2 ? 0xa0 : 0xc0,
    flags_infinity = compressed_spare_bits > 2 ? 0xc0 : 0x40
};

/// Returns a code of point_codes.h, without looking at the subgroup. What is not valid is stored as infinity.
OUTLINE u32 affine_decompress_var(PRIVATE Affine* p, GLOBAL const u8* bytes) {
    *p = affine_infinity();
    const u32 flags = bytes[0] & flags_mask;
    FeInt n = compressed_load(bytes);
    n.word[fe_words - 1] ^= flags << 24;
    if (!fe_int_in_range(n)) return point_badly_encoded;
    const Fe x = fe_from_int(n);
    if (flags == flags_infinity && fe_is_zero(x)) return point_valid;
    if (flags != flags_lesser && flags != flags_greater) return point_badly_encoded;
    Fe y;
    if (!fe_sqrt_var(&y, curve_y_squared(x))) return point_off_curve;
    *p = affine(x, fe_neg_if(fe_is_greater(y) != (flags == flags_greater), y));
    return point_valid;
}

FN void affine_compress_var(GLOBAL u8* bytes, Affine p) {
    compressed_store(bytes, p.x);
    bytes[0] |= affine_is_infinity(p) ? flags_infinity : fe_is_greater(p.y) ? flags_greater : flags_lesser;
}
