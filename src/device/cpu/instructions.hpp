// Which of its modules' code the CPU runs.
#pragma once

namespace secant::device::cpu {

/// `ifma` is `adx` and the wide code of docs/wide.md. Its twin is `portable` and the same wide code with plain C++ for
/// the vector instructions: it is slow, and lets any x86-64 processor test that code.
enum class Instructions { portable, adx, ifma, ifma_twin };

inline bool has_adx(Instructions instructions) {
    return instructions == Instructions::adx || instructions == Instructions::ifma;
}

/// The fastest that the processor and the system support, unless SECANT_CPU names others.
Instructions chosen_instructions();

/// What a device lists as its driver.
const char* description(Instructions instructions);

}  // namespace secant::device::cpu
