// The kernel dialect as OpenCL C 1.2. Inlining is never forced: that takes some compilers minutes.
#pragma once

#define FN static inline
#define OUTLINE static __attribute__((noinline))
#define KERNEL static inline
#define OCCUPANCY(group_size, groups)
#define GLOBAL __global
#define SHARED __local
#define PRIVATE __private
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

typedef uchar u8;
typedef uint u32;
typedef ulong u64;
typedef int i32;
typedef long i64;

FN void group_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
FN u32 atomic_add_global(GLOBAL u32* counter, u32 amount) { return atomic_add(counter, amount); }
FN u32 atomic_add_shared(SHARED u32* counter, u32 amount) { return atomic_add(counter, amount); }
FN u64 mul_high_64(u64 a, u64 b) { return mul_hi(a, b); }

#include "codegen/prelude/common.h"

FN Lane this_lane(void) {
    const Lane lane = {(u32)get_local_id(0), (u32)get_group_id(0), (u32)get_local_size(0), (u32)get_num_groups(0)};
    return lane;
}
