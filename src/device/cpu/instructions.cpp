#include "device/cpu/instructions.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "device/failure.hpp"

namespace secant::device::cpu {
namespace {

/// In the order of Instructions.
constexpr std::array settings{"portable", "adx", "ifma", "ifma-twin"};
constexpr std::array descriptions{"portable C", "x86-64 mulx/adx", "x86-64 mulx/adx and AVX-512 IFMA",
                                  "portable C and the twin of AVX-512 IFMA"};

#ifdef __x86_64__
constexpr bool is_x86 = true;

/// A system that does not save the mask registers and all of the vector registers makes their instructions illegal.
bool system_saves_vectors() {
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) == 0 || (c & bit_OSXSAVE) == 0) return false;
    asm volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    constexpr unsigned sse_avx_and_avx512 = 0xe6;  // of XCR0
    return (a & sse_avx_and_avx512) == sse_avx_and_avx512;
}

/// It would end a process whose lanes change stacks, as those of a warp do.
bool has_shadow_stack() {
    uint64_t pointer = 0;
    asm volatile("rdsspq %0" : "+r"(pointer));  // does nothing without one
    return pointer != 0;
}

Instructions fastest() {
    constexpr unsigned adx = bit_BMI2 | bit_ADX, ifma = bit_AVX512F | bit_AVX512IFMA;
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (__get_cpuid_count(7, 0, &a, &b, &c, &d) == 0 || (b & adx) != adx) return Instructions::portable;
    return (b & ifma) == ifma && system_saves_vectors() && !has_shadow_stack() ? Instructions::ifma : Instructions::adx;
}
#else
constexpr bool is_x86 = false;

Instructions fastest() { return Instructions::portable; }
#endif

}  // namespace

Instructions chosen_instructions() {
    const char* variable = std::getenv("SECANT_CPU");
    const std::string choice = variable != nullptr ? variable : "";
    if (choice.empty()) return fastest();
    for (size_t i = 0; i < settings.size(); ++i)
        if (choice == settings[i]) return is_x86 ? static_cast<Instructions>(i) : Instructions::portable;
    throw Failure(SECANT_NO_DEVICE, "SECANT_CPU must be ifma, adx, portable or ifma-twin, not '" + choice + "'");
}

const char* description(Instructions instructions) { return descriptions[static_cast<size_t>(instructions)]; }

}  // namespace secant::device::cpu
