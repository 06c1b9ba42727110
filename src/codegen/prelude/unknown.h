// A zero that the compiler cannot know. Only kernels for secrets need this part of the dialect.
#pragma once

// NVIDIA's compilers ignore `volatile` on a private variable, so they get an index that is zero in every launch.
#if defined(__CUDACC__)
#define UNUSED_GRID_INDEX blockIdx.z
#elif defined(__OPENCL_VERSION__)
#define UNUSED_GRID_INDEX (u32) get_group_id(2)
#else
#define UNUSED_GRID_INDEX 0
#endif

FN u32 unknown_zero(void) {
    volatile u32 zero = UNUSED_GRID_INDEX;
    return zero;
}
