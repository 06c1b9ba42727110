// The kernel dialect as CUDA.
#pragma once

#define FN static __device__ __forceinline__
#define OUTLINE static __device__ __noinline__
#define KERNEL FN
#define OCCUPANCY(group_size, groups)
#define GLOBAL
#define SHARED
#define PRIVATE
#define ALIGNED(bytes) __align__(bytes)
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

#pragma nv_diag_suppress 177  // a module uses few of the functions that it declares

typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef int i32;
typedef long long i64;

FN void group_barrier(void) { __syncthreads(); }
FN u32 atomic_add_global(u32* counter, u32 amount) { return atomicAdd(counter, amount); }
FN u32 atomic_add_shared(u32* counter, u32 amount) { return atomicAdd(counter, amount); }
FN u64 mul_high_64(u64 a, u64 b) { return __umul64hi(a, b); }

#include "codegen/prelude/common.h"

extern __shared__ __align__(16) u8 shared_memory[];

FN Lane this_lane(void) { return Lane{threadIdx.x, blockIdx.x, blockDim.x, gridDim.x}; }
