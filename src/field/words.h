// Small helpers on 32-bit words. A mask is a word of all zeros or all ones.
#pragma once

FN u32 mask_if(bool condition) { return 0U - (u32)condition; }
FN u32 choose(u32 mask, u32 if_set, u32 otherwise) { return otherwise ^ ((otherwise ^ if_set) & mask); }

/// Word `index` of a little-endian integer of `count` words, which has zeros beyond both ends.
FN u32 words_at(PRIVATE const u32* words, u32 count, u32 index) { return index < count ? words[index] : 0; }

/// `width` bits, at most 31, from bit `position` on.
FN u32 words_bits(PRIVATE const u32* words, u32 count, u32 position, u32 width) {
    const u64 pair = (u64)words_at(words, count, position / 32 + 1) << 32 | words_at(words, count, position / 32);
    return (u32)(pair >> position % 32) & ((1U << width) - 1);
}

/// Digit `index` of the integer in base 2^width, from −2^(width−1) to 2^(width−1) (Booth's recoding). Each digit needs
/// only its own bits and the one below them. An integer of n bits has n/width + 1 digits.
FN i32 words_signed_digit(PRIVATE const u32* words, u32 count, u32 index, u32 width) {
    const u32 bits =
        index == 0 ? words_bits(words, count, 0, width) << 1 : words_bits(words, count, index * width - 1, width + 1);
    return (i32)((bits + 1) >> 1) - (i32)(bits >> width << width);
}

/// sum += a·b, dropping what does not fit. The counts should be constants.
FN void words_mul_add(PRIVATE u32* sum, u32 sum_count, PRIVATE const u32* a, u32 a_count, PRIVATE const u32* b,
                      u32 b_count) {
    UNROLL
    for (u32 i = 0; i < b_count; i++) {
        u32 carry = 0;
        UNROLL
        for (u32 j = 0; j < sum_count; j++)
            if (j >= i) sum[j] = mul_carry_32(words_at(a, a_count, j - i), b[i], sum[j], &carry);
    }
}
