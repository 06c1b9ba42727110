// The multiplications of ec/secret_multiply.h for the lanes of a warp together, with the same digits and additions.
// No branch and no address depends on a scalar or a point.
#pragma once

#include "ec/secret_multiply.h"
#include "ec/wide/secret_select.h"
#include "ec/wide/windows.h"

REPLACES(point_multiply_generator);
REPLACES(point_multiply_secret);

template <class Fe, class Affine, class Jacobian, class Limb>
struct SecretFormulas {
    FORMULAS_OF("ec/secret_multiply.h");
};
typedef SecretFormulas<WideFe, WideAffine, WideJacobian, SecretLanes> WideSecrets;

OUTLINE WideJacobian point_add_secretly(const WideJacobian& p, const WideAffine& q, bool stay_apart) {
    return stay_apart ? WideSecrets::point_add_apart(p, q) : WideSecrets::point_add_complete(p, q);
}

typedef struct {
    Vector magnitude;
    SecretLanes negative;
} SecretDigits;

/// Lane i gets the SecretDigit `of(i)`.
template <class Of>
FN SecretDigits secret_digits(Of of) {
    Vector magnitude, negative;
    UNROLL
    for (u32 i = 0; i < wide_lanes; i++) {
        const SecretDigit digit = of(i);
        magnitude[i] = digit.magnitude;
        negative[i] = digit.negative;
    }
    return {magnitude, secret_equal(negative, 1)};
}

typedef struct {
    FrInt magnitude;
    u32 negated;
    const Affine* table;
    Jacobian product;
} GeneratorMultiple;

STATIC_ASSERT(a_row_is_two_vectors, generator_multiples == 2 * wide_lanes);

OUTLINE void point_multiply_generator_together(Requests<GeneratorMultiple> requests) {
    WideJacobian sum = {};
    for (u32 row = 0; row < fixed_base_rows(generator_bits); row++) {
        const SecretDigits digits = secret_digits([&](u32 i) {
            return secret_digit(requests[i].magnitude.word, fr_words, row, generator_bits, requests[i].negated);
        });
        // Every lane has the same table. A whole row of it goes into registers, and is permuted there.
        const Affine* entries = requests[0].table + row * generator_multiples;
        const WideAffine lower = affine_gather([&](u32 i) { return entries + i; }),
                         upper = affine_gather([&](u32 i) { return entries + wide_lanes + i; });
        WideAffine entry;
        UNROLL
        for (u32 i = 0; i < fe_wide_limbs; i++) {
            entry.x.limb[i] = vector_pick(lower.x.limb[i], upper.x.limb[i], digits.magnitude - 1);
            entry.y.limb[i] = vector_pick(lower.y.limb[i], upper.y.limb[i], digits.magnitude - 1);
        }
        entry = affine_choose(secret_equal(digits.magnitude, 0), {}, entry);
        entry.y = fe_choose(digits.negative, fe_neg(entry.y), entry.y);
        sum = point_add_secretly(sum, entry, row + 1 < fixed_base_rows(generator_bits));
    }
    point_scatter([&](u32 i) { return &requests[i].product; }, requests.count, sum);
}

OUTLINE Jacobian point_multiply_generator(Fr k, const Affine* table) {
    const bool negative = fr_int_is_high(fr_to_int(k));
    GeneratorMultiple request = {fr_to_int(fr_neg_secretly(negative, k)), mask_if(negative), table, {}};
    ask_together<point_multiply_generator_together, rank_fixed_base>(request);
    return request.product;
}

/// A lane's request for k·p, where p is finite.
typedef struct {
    SplitScalar k;
    Affine p;
    Jacobian product;
} SecretMultiplication;

OUTLINE void point_multiply_secret_together(Requests<SecretMultiplication> requests) {
    WideWindows::Multiple table[secret_multiples];
    const WideFe z =
        WideWindows::fill_multiples(table, secret_multiples, 0, affine_gather([&](u32 i) { return &requests[i].p; }));
    WideJacobian sum = {};
    for (u32 window = split_bits / secret_window_bits + 1; window-- > 0;) {
        for (u32 part = 0; part < split_parts; part++) {
            const SecretDigits digits = secret_digits([&](u32 i) {
                const SplitScalar& k = requests[i].k;
                return secret_digit(k.magnitude[part], split_words, window, secret_window_bits, k.negative[part]);
            });
            WideAffine entry = {};
            for (u32 j = 0; j < secret_multiples; j++)
                entry = affine_choose(secret_equal(digits.magnitude, j + 1 + unknown_zero()),
                                      {part == 0 ? table[j].x : table[j].lambda_x, table[j].y}, entry);
            entry.y = fe_choose(digits.negative, fe_neg(entry.y), entry.y);
            sum = point_add_secretly(sum, entry, window != 0);
        }
        for (u32 i = 0; i < secret_window_bits && window != 0; i++) sum = point_double_outline(sum);
    }
    point_scatter([&](u32 i) { return &requests[i].product; }, requests.count, {sum.x, sum.y, fe_mul(sum.z, z)});
}

OUTLINE Jacobian point_multiply_secret(FrInt k, Affine p, Multiple*) {
    SecretMultiplication request = {split_scalar(k), p, {}};
    ask_together<point_multiply_secret_together, rank_multiplication>(request);
    return request.product;
}
