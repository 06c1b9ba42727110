// The part of Bernstein and Yang's inversion ("Fast constant-time gcd computation and modular inversion", 2019) that is
// the same for every field. Long integers have 30 bits a digit, and a sign in the last digit only.
#pragma once

#include "field/words.h"

enum { digit_bits = 30, digit_mask = (1 << digit_bits) - 1 };

/// What 30 divsteps do: (f, g) becomes (ff·f + fg·g, gf·f + gg·g) / 2^30. Each row's magnitudes add up to at most 2^30.
typedef struct {
    i32 ff, fg, gf, gg;
} Transition;

/// One step on a column (top, bottom): they become (bottom, bottom − top) on `swap`, else (top, bottom + top) on `odd`.
FN void divstep_column(PRIVATE u32* top, PRIVATE u32* bottom, u32 odd, u32 swap) {
    const u32 sum = *bottom + (((*top ^ swap) - swap) & odd);
    *top = choose(swap, *bottom, *top);
    *bottom = sum;
}

/// Runs 15 divsteps on the low digits of f and g. `state` is −(δ + 1/2), so its sign bit says whether δ > 0.
///
/// So few steps keep the matrix's entries in (−2^15, 2^15], and one word holds both of a row.
FN Transition half_divsteps(PRIVATE u32* state, PRIVATE u32* f, PRIVATE u32* g) {
    u32 of_f = 1, of_g = 1 << 16;
    UNROLL
    for (u32 i = 0; i < digit_bits / 2; i++) {
        const u32 odd = 0U - (*g & 1), swap = odd & (0U - (*state >> 31));
        *state = (*state ^ swap) - 1;
        divstep_column(f, g, odd, swap);
        divstep_column(&of_f, &of_g, odd, swap);
        // Doubling f's row stands for halving g's.
        *g >>= 1;
        of_f <<= 1;
    }
    enum { bias = 0x7fff };
    of_f += bias << 16 | bias;
    of_g += bias << 16 | bias;
    const Transition transition = {(i32)(of_f & 0xffff) - bias, (i32)(of_f >> 16) - bias, (i32)(of_g & 0xffff) - bias,
                                   (i32)(of_g >> 16) - bias};
    return transition;
}

/// Runs 30.
FN Transition divsteps(PRIVATE u32* state, u32 f, u32 g) {
    const Transition a = half_divsteps(state, &f, &g);
    const Transition b = half_divsteps(state, &f, &g);
    const Transition transition = {b.ff * a.ff + b.fg * a.gf, b.ff * a.fg + b.fg * a.gg, b.gf * a.ff + b.gg * a.gf,
                                   b.gf * a.fg + b.gg * a.gg};
    return transition;
}

/// (x, y) = (t·(x, y) + (x_times, y_times)·p) / 2^30, a division that must be exact.
FN void transition_apply(Transition t, PRIVATE i32* x, PRIVATE i32* y, i32 x_times, i32 y_times, PRIVATE const i32* p,
                         u32 count) {
    i64 new_x = 0, new_y = 0;
    UNROLL
    for (u32 i = 0; i < count; i++) {
        new_x += (i64)t.ff * x[i] + (i64)t.fg * y[i] + (i64)x_times * p[i];
        new_y += (i64)t.gf * x[i] + (i64)t.gg * y[i] + (i64)y_times * p[i];
        if (i != 0) {
            x[i - 1] = (i32)new_x & digit_mask;
            y[i - 1] = (i32)new_y & digit_mask;
        }
        new_x >>= digit_bits;
        new_y >>= digit_bits;
    }
    x[count - 1] = (i32)new_x;
    y[count - 1] = (i32)new_y;
}

/// The multiple of p that makes a·x + b·y divisible by 2^30, and keeps the quotient in (−2p, p) if x and y are there.
FN i32 transition_multiple(i32 a, i32 b, PRIVATE const i32* x, PRIVATE const i32* y, u32 count, u32 p_inverse) {
    // As if p were first added to whichever of x and y is negative.
    const i32 lift = (a & (x[count - 1] >> 31)) + (b & (y[count - 1] >> 31));
    const u32 low = (u32)a * (u32)x[0] + (u32)b * (u32)y[0];
    return lift - (i32)((p_inverse * low + (u32)lift) & digit_mask);
}

FN void digits_add_if_negative(PRIVATE i32* x, PRIVATE const i32* p, u32 count) {
    const i32 negative = x[count - 1] >> 31;
    i32 carry = 0;
    UNROLL
    for (u32 i = 0; i < count; i++) {
        carry += x[i] + (p[i] & negative);
        x[i] = i + 1 < count ? carry & digit_mask : carry;
        carry >>= digit_bits;
    }
}

/// Word `index` of an integer that is not negative.
FN u32 digits_word(PRIVATE const i32* x, u32 count, u32 index) {
    const u32 first = 32 * index / digit_bits;  // 32·index mod 30 is at most 28, so two digits hold the word
    const u64 pair = (u64)words_at((PRIVATE const u32*)x, count, first + 1) << digit_bits |
                     words_at((PRIVATE const u32*)x, count, first);
    return (u32)(pair >> 32 * index % digit_bits);
}
