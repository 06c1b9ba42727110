// Vectors of eight 64-bit lanes, after cpp.h. Sums, shifts and logic are the compiler's own. The few other instructions
// are here twice: for AVX-512 IFMA, and as a twin in plain C++. Nothing else knows which it is compiled for.
#pragma once

// A kernel that a wide file replaces may have no caller left.
#undef KERNEL
#define KERNEL [[maybe_unused]] static

enum { wide_lanes = 8, all_lanes = (1 << wide_lanes) - 1 };

typedef u64 Vector __attribute__((vector_size(8 * wide_lanes), aligned(8 * wide_lanes)));
typedef i64 SignedVector __attribute__((vector_size(8 * wide_lanes)));
/// Bit i stands for lane i. Higher bits mean nothing to the functions here.
typedef u32 LaneSet;

#if WIDE_HAS_IFMA
#include <immintrin.h>

/// For short functions of vectors.
#define WIDE_FN FN

FN Vector vector_of(u64 value) { return Vector{} + value; }

/// sum + the low 52 bits of the product of the low 52 bits of a and b.
FN Vector vector_add_low_product(Vector sum, Vector a, Vector b) {
    return (Vector)_mm512_madd52lo_epu64((__m512i)sum, (__m512i)a, (__m512i)b);
}

/// The same with the high 52 bits of that product.
FN Vector vector_add_high_product(Vector sum, Vector a, Vector b) {
    return (Vector)_mm512_madd52hi_epu64((__m512i)sum, (__m512i)a, (__m512i)b);
}

/// Of the 16 lanes of `first` and `second`, those that the low four bits of `indices` name.
FN Vector vector_pick(Vector first, Vector second, Vector indices) {
    return (Vector)_mm512_permutex2var_epi64((__m512i)first, (__m512i)indices, (__m512i)second);
}

FN Vector vector_select(LaneSet lanes, Vector in_those, Vector otherwise) {
    return (Vector)_mm512_mask_blend_epi64((__mmask8)lanes, (__m512i)otherwise, (__m512i)in_those);
}

FN LaneSet vector_zero_lanes(Vector a) { return _mm512_testn_epi64_mask((__m512i)a, (__m512i)a); }

/// Into the first `count` lanes, with zeros in the others. A masked load waits for the cache lines of the other lanes
/// too, so the usual sizes do without.
FN Vector vector_load(const u64* words, u32 count) {
    if (count == 4 || count == 6) {
        const __m512i low = _mm512_maskz_broadcast_i64x4(0x0f, _mm256_loadu_si256((const __m256i*)words));
        if (count == 4) return (Vector)low;
        return (Vector)_mm512_mask_broadcast_i32x4(low, 0x0f00, _mm_loadu_si128((const __m128i*)(words + 4)));
    }
    return (Vector)_mm512_maskz_loadu_epi64((__mmask8)((1U << count) - 1), words);
}

FN void vector_store(u64* words, u32 count, Vector a) {
    _mm512_mask_storeu_epi64(words, (__mmask8)((1U << count) - 1), (__m512i)a);
}
#else
// Inlined, these would take minutes to compile.
#define WIDE_FN OUTLINE
#define EACH_LANE(value)                                 \
    Vector r;                                            \
    UNROLL                                               \
    for (u32 i = 0; i < wide_lanes; i++) r[i] = (value); \
    return r

FN u64 low_52(u64 word) { return word << 12 >> 12; }

OUTLINE Vector vector_of(u64 value) { EACH_LANE(value); }

OUTLINE Vector vector_add_low_product(const Vector& sum, const Vector& a, const Vector& b) {
    EACH_LANE(sum[i] + low_52(a[i] * b[i]));
}

OUTLINE Vector vector_add_high_product(const Vector& sum, const Vector& a, const Vector& b) {
    EACH_LANE(sum[i] + mul_high_64(a[i] << 12, low_52(b[i])));
}

/// Like the instruction, it has no branch or address that depends on an operand.
FN Vector select_by_bit(const Vector& words, u32 bit, const Vector& if_set, const Vector& otherwise) {
    return otherwise ^ ((otherwise ^ if_set) & -(words >> bit & 1));
}

OUTLINE Vector vector_pick(const Vector& first, const Vector& second, const Vector& indices) {
    Vector left[wide_lanes];
    for (u32 i = 0; i < wide_lanes; i++) left[i] = select_by_bit(indices, 3, Vector{} + second[i], Vector{} + first[i]);
    for (u32 bit = 3; bit-- > 0;)
        for (u32 i = 0; i < 1U << bit; i++) left[i] = select_by_bit(indices, bit, left[i + (1U << bit)], left[i]);
    return left[0];
}

OUTLINE Vector vector_select(LaneSet lanes, const Vector& in_those, const Vector& otherwise) {
    return select_by_bit(vector_of(lanes) >> Vector{0, 1, 2, 3, 4, 5, 6, 7}, 0, in_those, otherwise);
}

OUTLINE LaneSet vector_zero_lanes(const Vector& a) {
    LaneSet lanes = 0;
    for (u32 i = 0; i < wide_lanes; i++) lanes |= (LaneSet)(a[i] == 0) << i;
    return lanes;
}

OUTLINE Vector vector_load(const u64* words, u32 count) { EACH_LANE(i < count ? words[i] : 0); }

OUTLINE void vector_store(u64* words, u32 count, const Vector& a) {
    for (u32 i = 0; i < count; i++) words[i] = a[i];
}
#endif
