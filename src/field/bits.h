// Bit fields of indices.
#pragma once

/// The low `count` bits, from 0 to 32, in reverse order.
FN u32 reverse_bits(u32 x, u32 count) {
    x = (x & 0x55555555U) << 1 | (x >> 1 & 0x55555555U);
    x = (x & 0x33333333U) << 2 | (x >> 2 & 0x33333333U);
    x = (x & 0x0f0f0f0fU) << 4 | (x >> 4 & 0x0f0f0f0fU);
    x = (x & 0x00ff00ffU) << 8 | (x >> 8 & 0x00ff00ffU);
    return (u32)((u64)(x << 16 | x >> 16) >> (32 - count));
}

/// The low `count` bits, from 0 to 32.
FN u32 low_bits(u32 x, u32 count) { return x & (u32)(((u64)1 << count) - 1); }
