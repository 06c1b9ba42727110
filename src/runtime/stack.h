// Erasing what a secret operation left on its lane's stack.
#pragma once

/// More than the frames of any secret operation take together. CUDA reserves it for every thread that a GPU can hold.
enum { wiped_stack_bytes = limb_bits == 64 ? 6144 : 1024 };

/// A secret kernel does all its work in one OUTLINE function and then calls this, whose frame takes the same place.
/// Registers are beyond its reach, and on NVIDIA's GPUs so are the few that the compiler spills.
OUTLINE void wipe_stack(void) {
    volatile u64 frame[wiped_stack_bytes / 8];
    NO_UNROLL  // or NVIDIA's compilers make registers of the frame
    for (u32 i = 0; i < wiped_stack_bytes / 8; i++) frame[i] = 0;
    (void)frame[0];
}
