// Reading secp256k1's keys, signatures and hashes.
#pragma once

#include "ec/point.h"
#include "field/fr.h"
#include "hash/sha256.h"

FN void copy_bytes(GLOBAL u8* to, GLOBAL const u8* from, u32 size) {
    for (u32 i = 0; i < size; i++) to[i] = from[i];
}

FN FrInt digest_as_integer(Sha256State digest) {
    FrInt n;
    UNROLL
    for (u32 i = 0; i < 8; i++) n.word[i] = digest.word[7 - i];
    return n;
}

/// A digest as a number, modulo n.
FN Fr scalar_from_digest(Sha256State digest) { return fr_from_int(digest_as_integer(digest)); }

/// 32 bytes as a number, modulo n.
OUTLINE Fr scalar_load(GLOBAL const u8* bytes) { return fr_from_int(fr_int_load(bytes)); }

/// Reads ECDSA's r or s. False unless it is from 1 to n − 1.
OUTLINE bool signature_scalar_load_var(PRIVATE Fr* scalar, GLOBAL const u8* bytes) {
    const FrInt n = fr_int_load(bytes);
    *scalar = fr_from_int(n);
    return fr_int_in_range(n) && !fr_is_zero(*scalar);
}

/// False unless it is below p.
OUTLINE bool coordinate_load(PRIVATE Fe* coordinate, GLOBAL const u8* bytes) {
    const FeInt n = fe_int_load(bytes);
    *coordinate = fe_from_int(n);
    return fe_int_in_range(n);
}

/// The 33 bytes of SEC 1's compressed form.
OUTLINE void compressed_store(GLOBAL u8* bytes, Affine point) {
    bytes[0] = (u8)(2 + (u32)fe_is_odd(point.y));
    fe_store(bytes + 1, point.x);
}

/// The x-coordinate r + n, the only one besides r that reduces to r. False if that is not below p.
FN bool coordinate_load_plus_n(PRIVATE Fe* x, GLOBAL const u8* r_bytes) {
    const FrInt n = fr_modulus();
    FeInt sum = fe_int_load(r_bytes);
    u32 carry = 0;
    UNROLL
    for (u32 i = 0; i < fe_words; i++) sum.word[i] = add_carry_32(sum.word[i], n.word[i], &carry);
    *x = fe_from_int(sum);
    return carry == 0 && fe_int_in_range(sum);
}

/// Reads a compressed (02, 03), uncompressed (04) or hybrid (06, 07) key. False unless it is a point of the curve.
FN bool key_load_var(PRIVATE Affine* key, GLOBAL const u8* bytes) {
    const u32 prefix = bytes[0];
    const bool odd = (prefix & 1) != 0;
    Fe x, y;
    if (!coordinate_load(&x, bytes + 1)) return false;
    if (prefix == 2 || prefix == 3) return affine_lift_var(key, x, odd);
    if ((prefix != 4 && prefix != 6 && prefix != 7) || !coordinate_load(&y, bytes + 33)) return false;
    *key = affine(x, y);
    return (prefix == 4 || fe_is_odd(y) == odd) && affine_is_on_curve(*key);
}
