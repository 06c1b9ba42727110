// The kernel dialect as C++. Host code may include this, and then kernel files that need no generated field.
// A group has one lane, so a barrier has nothing to wait for.
#pragma once

#define FN [[maybe_unused]] __attribute__((always_inline)) static inline
#define OUTLINE [[maybe_unused]] __attribute__((noinline)) static
#define KERNEL static
#define OCCUPANCY(group_size, groups)
#define GLOBAL
#define SHARED
#define PRIVATE
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define UNROLL _Pragma("GCC unroll 64")
#define NO_UNROLL _Pragma("GCC unroll 1")
#define PREFETCH(object) prefetch_bytes((const u8*)&(object), sizeof(object))

typedef __UINT8_TYPE__ u8;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef __INT32_TYPE__ i32;
typedef __INT64_TYPE__ i64;

FN void group_barrier(void) {}
FN u32 atomic_add_global(u32* counter, u32 amount) { return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED); }
FN u32 atomic_add_shared(u32* counter, u32 amount) { return (*counter += amount) - amount; }
FN u64 mul_high_64(u64 a, u64 b) { return (u64)((__uint128_t)a * b >> 64); }

/// Into the second-level cache, as hundreds of points would crowd the first.
FN void prefetch_bytes(const u8* bytes, u32 size) {
    for (u32 i = 0; i < size; i += 64) __builtin_prefetch(bytes + i, 0, 2);
    __builtin_prefetch(bytes + size - 1, 0, 2);
}

#include "codegen/prelude/common.h"
