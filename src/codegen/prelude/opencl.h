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

// NVIDIA's compiler moves a struct in small pieces whatever its alignment, and a vector at once.
typedef uint4 __attribute__((may_alias)) WideUnit;
#define COPY_WIDE(to, from, variable) \
    UNROLL                            \
    for (u32 i_ = 0; i_ < sizeof(variable) / sizeof(WideUnit); i_++) (to)[i_] = (from)[i_]
#define LOAD_WIDE(variable, pointer)                                                        \
    do {                                                                                    \
        if (__alignof__(variable) < sizeof(WideUnit))                                       \
            (variable) = *(pointer);                                                        \
        else                                                                                \
            COPY_WIDE((WideUnit*)&(variable), (GLOBAL const WideUnit*)(pointer), variable); \
    } while (0)
#define STORE_WIDE(pointer, variable)                                                       \
    do {                                                                                    \
        if (__alignof__(variable) < sizeof(WideUnit))                                       \
            *(pointer) = (variable);                                                        \
        else                                                                                \
            COPY_WIDE((GLOBAL WideUnit*)(pointer), (const WideUnit*)&(variable), variable); \
    } while (0)

FN void group_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
FN u32 atomic_add_global(GLOBAL u32* counter, u32 amount) { return atomic_add(counter, amount); }
FN u32 atomic_add_shared(SHARED u32* counter, u32 amount) { return atomic_add(counter, amount); }
FN u64 mul_high_64(u64 a, u64 b) { return mul_hi(a, b); }

#include "codegen/prelude/common.h"

FN Lane this_lane(void) {
    const Lane lane = {(u32)get_local_id(0), (u32)get_group_id(0), (u32)get_local_size(0), (u32)get_num_groups(0)};
    return lane;
}
