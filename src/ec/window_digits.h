// The digits with which a public scalar multiplies a point. Windows are fixed: unlike NAF, they have all lanes of a
// warp add at the same time.
#pragma once

#include "ec/glv.h"

#if CURVE_HAS_GLV
// A digit spans three bits of both parts (codegen/glv_digits.hpp). Two 128-bit parts so take 42 additions and 10 for
// the table, where windows of 5 bits for each part would take 51 and 15.
enum { window_bits = 3, window_multiples = glv_multiples, window_turns = glv_turns };
enum { window_count = (split_bits + 2) / window_bits + 1 };
#else
// The table must stay below r, which matters only on toy curves.
enum { window_bits = fr_bits < 5 ? fr_bits : 5, window_multiples = 1 << (window_bits - 1), window_turns = 0 };
enum { window_count = split_bits / window_bits + 1 };
#endif

/// A digit is ±λⁱ times entry m of a table, counted from 1: 8m + 2i, plus 1 if it is negative. Below 8 it is 0.
typedef struct {
    u8 of[window_count];
} WindowDigits;

/// Of k < r.
FN WindowDigits window_digits_var(FrInt k) {
    WindowDigits digits;
#if CURVE_HAS_GLV
    SplitScalar split = split_scalar(k);
    i32 rest[2] = {0, 0};
    NO_UNROLL
    for (u32 window = 0; window < window_count; window++) {
        UNROLL
        for (u32 part = 0; part < 2; part++) {
            PRIVATE u32* words = split.magnitude[part];
            rest[part] += (i32)(((words[0] & 7) ^ split.negative[part]) - split.negative[part]);
            UNROLL
            for (u32 i = 0; i < split_words; i++) words[i] = words[i] >> 3 | words_at(words, split_words, i + 1) << 29;
        }
        const u32 digit = glv_digit((u32)((rest[0] & 7) + 8 * (rest[1] & 7)));
        digits.of[window] = (u8)digit;
        UNROLL
        for (u32 part = 0; part < 2; part++) rest[part] = (rest[part] + 8 - (i32)(digit >> (8 + 4 * part) & 15)) >> 3;
    }
#else
    for (u32 window = 0; window < window_count; window++) {
        const i32 digit = words_signed_digit(k.word, fr_words, window, window_bits);
        digits.of[window] = (u8)(digit < 0 ? 1 - 8 * digit : 8 * digit);
    }
#endif
    return digits;
}
