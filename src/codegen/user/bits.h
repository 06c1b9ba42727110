// Bit reversal, for users' kernels.
#pragma once

/// The low `count` bits of n, mirrored.
FN u32 mirror_bits(u32 n, u32 count) {
    u32 mirrored = 0;
    for (u32 i = 0; i < count; i++) mirrored = mirrored << 1 | (n >> i & 1);
    return mirrored;
}
