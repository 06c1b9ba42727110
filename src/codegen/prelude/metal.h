// The kernel dialect as the Metal Shading Language.
#pragma once

#include <metal_stdlib>

#define FN static inline
#define OUTLINE static __attribute__((noinline))
#define KERNEL static inline
#define OCCUPANCY(group_size, groups)
#define GLOBAL device
#define SHARED threadgroup
#define PRIVATE thread
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define UNROLL _Pragma("clang loop unroll(enable)")
#define NO_UNROLL _Pragma("clang loop unroll(disable)")

typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long u64;
typedef int i32;
typedef long i64;

FN void group_barrier(void) {
    metal::threadgroup_barrier(metal::mem_flags::mem_device | metal::mem_flags::mem_threadgroup);
}
FN u32 atomic_add_global(GLOBAL u32* counter, u32 amount) {
    return metal::atomic_fetch_add_explicit((GLOBAL metal::atomic_uint*)counter, amount, metal::memory_order_relaxed);
}
FN u32 atomic_add_shared(SHARED u32* counter, u32 amount) {
    return metal::atomic_fetch_add_explicit((SHARED metal::atomic_uint*)counter, amount, metal::memory_order_relaxed);
}
FN u64 mul_high_64(u64 a, u64 b) { return metal::mulhi(a, b); }

#include "codegen/prelude/common.h"
