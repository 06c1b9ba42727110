// CUDA with four threads for each lane, for launches that are too small to fill the GPU.
//
// The threads of a quad hold the same values and take the same branches, so a kernel's text does not change. They part
// only in AT_ONCE, where each makes one of the products and then fetches the others'. That shortens the chain of an
// XYZZ addition from 14 products to 4, and that of a doubling from 7 to 3.
#pragma once

#include "codegen/prelude/cuda.h"

FN u32 quad_mask() { return 0xfU << (threadIdx.x & 28); }
FN Lane this_quad() { return Lane{threadIdx.x / 4, blockIdx.x, blockDim.x / 4, gridDim.x}; }

/// The assignments of an AT_ONCE are run twice: first to note this thread's factors, then to hand out the products.
template <class Element>
struct QuadRound {
    __device__ __forceinline__ Element next(const Element& left, const Element& right) {
        Element result = left;
        if (is_made) {
            UNROLL
            for (u32 i = 0; i < sizeof(Element) / 4; i++)
                ((u32*)&result)[i] = __shfl_sync(quad_mask(), ((const u32*)&a)[i], place, 4);
        } else {
            const bool is_own = place == 0 || place == threadIdx.x % 4;
            a = fe_select(is_own, left, a);
            b = fe_select(is_own, right, b);
        }
        place++;
        return result;
    }

    __device__ __forceinline__ void multiply() {
        if (place > 4) __trap();  // a fifth product has no thread; the compiler removes the test otherwise
        a = fe_mul(a, b);
        is_made = true;
        place = 0;
        __syncwarp(quad_mask());
    }

    Element a{}, b{};  ///< this thread's factors; then `a` is their product
    u32 place = 0;
    bool is_made = false;
};

#define this_lane this_quad
#undef QUAD_BARRIER
#define QUAD_BARRIER() __syncwarp(quad_mask())
#undef AT_ONCE
#define AT_ONCE(...)                                                              \
    do {                                                                          \
        QuadRound<Fe> round_;                                                     \
        const auto fe_mul = [&](Fe a, Fe b) { return round_.next(a, b); };        \
        const auto fe_sqr = [&](Fe a) { return fe_mul(a, a); };                   \
        const auto fe_mul_shifted = [&](Fe a, Fe b, Fe) { return fe_mul(a, b); }; \
        const auto fe_mul_add = [&](Fe a, Fe b, Fe c, Fe d) {                     \
            const Fe first = fe_mul(a, b);                                        \
            return fe_add(first, fe_mul(c, d));                                   \
        };                                                                        \
        __VA_ARGS__;                                                              \
        round_.multiply();                                                        \
        __VA_ARGS__;                                                              \
    } while (0)
