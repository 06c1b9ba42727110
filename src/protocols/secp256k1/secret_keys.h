// What all kernels that take a secret key share.
#pragma once

#include "ec/secret_multiply.h"
#include "protocols/secp256k1/encoding.h"
#include "protocols/secp256k1/records.h"
#include "runtime/stack.h"

STATIC_ASSERT(secret_scratch_fits, signature_scratch_bytes == window_multiples * sizeof(Multiple));

STATIC_ASSERT(secret_table_fits, (int)secret_table_width == (int)generator_bits);

/// Unlike &&, it never branches.
FN bool both(bool a, bool b) { return ((u32)a & (u32)b) != 0; }

/// Stores the number modulo n. False unless it was from 1 to n − 1.
OUTLINE bool secret_from_int(PRIVATE Fr* secret, FrInt n) {
    *secret = fr_from_int(n);
    return both(fr_int_in_range(n), !fr_is_zero(*secret));
}

OUTLINE bool secret_load(PRIVATE Fr* secret, GLOBAL const u8* bytes) {
    return secret_from_int(secret, fr_int_load(bytes));
}

/// The work goes on whatever the verdict, so the host must drop the results of an item that is not valid.
FN u8 secret_verdict(bool well_formed, bool valid) {
    return (u8)choose((u32)secret_mask(well_formed), choose((u32)secret_mask(valid), verdict_valid, verdict_invalid),
                      verdict_malformed);
}

OUTLINE Affine public_point(Fr secret, GLOBAL const Affine* generator) {
    return point_to_affine(point_multiply_generator(secret, generator));
}

/// 65 bytes: the compressed form, and then y.
OUTLINE void point_store(GLOBAL u8* bytes, Affine point) {
    compressed_store(bytes, point);
    fe_store(bytes + 33, point.y);
}
