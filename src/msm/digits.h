// Scalars into signed digits. plan.hpp explains copies, sets and windows.
#pragma once

#include "ec/layouts.h"
#include "msm/records.h"

FN u32 count_ones(u32 word) {
    word -= word >> 1 & 0x55555555;
    word = (word & 0x33333333) + (word >> 2 & 0x33333333);
    return ((word + (word >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

FN FrInt load_short_scalar(GLOBAL const u8* bytes, u32 size) {
    u64 value = 0;
    for (u32 i = 0; i < size; i++) value |= (u64)bytes[i] << 8 * i;
    const FrInt k = {{(u32)value, (u32)(value >> 32)}};
    return k;
}

/// A lane takes one of the terms·sums scalars, and writes an entry for each window: that of window w at
/// w·terms·sums + its own number. A digit 0 goes to no bucket. `density` is read only if `sparse` is not 0. If
/// `multiple_stride` is not 0, a digit chooses its point from a table, and each sum has one bucket. Scalars are short
/// if `scalar_bits` is below r's.
KERNEL void list_digits(Lane lane, GLOBAL Entry* entries, GLOBAL const u8* scalars, u64 stride, u32 layout,
                        u32 scalar_bits, u32 terms, u32 sums, u32 base_step, GLOBAL const DensityWord* density,
                        u32 sparse, u32 width, u32 sets, u32 copy_bits, u32 copy_stride, u32 multiple_stride) {
    const u32 i = lane_number(lane), count = terms * sums;
    if (i >= count) return;
    const u32 sum = i / terms, term = i % terms;
    FrInt k;
    if (scalar_bits < fr_bits)
        k = load_short_scalar(scalars + i * stride, scalar_bits / 8);
    else
        k = load_scalar_var(scalars + i * stride, layout);
    u32 point = term;
    bool present = true;
    if (sparse != 0) {
        const DensityWord word = density[term / 32];
        point = word.ones_before - density[0].ones_before + count_ones(word.bits & ((1U << term % 32) - 1));
        present = (word.bits >> term % 32 & 1) != 0;
    }
    point += sum * base_step;

    // Below r/2 the top bit is free for the last carry, and −1 has one digit.
    const bool negated = fr_int_is_high(k);
    if (negated) {
        const FrInt r = fr_modulus();
        u32 borrow = 0;
        UNROLL
        for (u32 j = 0; j < fr_words; j++) k.word[j] = sub_borrow_32(r.word[j], k.word[j], &borrow);
    }

    bool carry = false;
    for (u32 start = 0; start < scalar_bits; start += copy_bits, point += copy_stride)
        for (u32 set = 0; set < sets && start + set * width < scalar_bits; set++, entries += count) {
            const u32 left = copy_bits - set * width, bits = left < width ? left : width;
            const u32 value = words_bits(k.word, fr_words, start + set * width, bits) + (u32)carry;
            carry = value > 1U << (bits - 1);
            const u32 magnitude = carry ? (1U << bits) - value : value;
            const u32 bucket = multiple_stride != 0 ? sum : ((sum * sets + set) << (width - 1)) + magnitude - 1;
            const Entry entry = {present && magnitude != 0 ? bucket : (u32)no_bucket,
                                 2 * (point + (magnitude - 1) * multiple_stride) + (u32)(carry != negated)};
            entries[i] = entry;
        }
}
