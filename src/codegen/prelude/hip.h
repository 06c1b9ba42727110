// The kernel dialect as HIP device code. It uses the compiler's built-in functions, and so needs no header.
#pragma once

#define FN static inline __attribute__((device, always_inline, unused))
#define OUTLINE static __attribute__((device, noinline, unused))
#define KERNEL FN
#define OCCUPANCY(group_size, groups)
#define GLOBAL
#define SHARED
#define PRIVATE
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef int i32;
typedef long long i64;

FN void group_barrier(void) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
FN u32 atomic_add_global(u32* counter, u32 amount) { return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED); }
FN u32 atomic_add_shared(u32* counter, u32 amount) { return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED); }
FN u64 mul_high_64(u64 a, u64 b) { return (u64)((__uint128_t)a * b >> 64); }

#include "codegen/prelude/common.h"

extern __attribute__((shared, aligned(16))) u8 shared_memory[];

FN Lane this_lane(void) {
    const u32 size = __builtin_amdgcn_workgroup_size_x();
    return Lane{__builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workgroup_id_x(), size,
                __builtin_amdgcn_grid_size_x() / size};
}
