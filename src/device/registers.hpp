// Erasing the vector registers. A secret stays in them after memcpy or a kernel has ended, and a signal or the dynamic
// linker later saves them to the stack.
#pragma once

// A caller keeps nothing in these registers across a call, unless GCC has looked into the function.
#if __has_attribute(noipa)
#define SECANT_PLAIN_CALL __attribute__((noipa))
#else
#define SECANT_PLAIN_CALL __attribute__((noinline))
#endif

namespace secant::device {

SECANT_PLAIN_CALL inline void wipe_registers() noexcept {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        asm volatile(
            ".irp i,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
            "vpxord %zmm\\i, %zmm\\i, %zmm\\i\n"
            ".endr");
    if (__builtin_cpu_supports("avx")) asm volatile("vzeroupper");
    asm volatile(
        ".irp i,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n"
        "pxor %xmm\\i, %xmm\\i\n"
        ".endr");
#elif defined(__aarch64__)
    // A function must leave the others as its caller had them.
    asm volatile(
        ".irp i,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
        "movi v\\i\\().16b, #0\n"
        ".endr");
#endif
}

}  // namespace secant::device
