// Searching this process for what a call left of a secret.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace secant::test {

/// Whether any page that this process has written, or any thread's registers, hold 8 bytes whose complement is among
/// `hidden`.
bool memory_holds(std::span<const uint64_t> hidden);

/// Calls so far down the stack that the search does not overwrite what was left there.
void run_deep(const std::function<void()>& call);

/// Only the CPU's memory can be searched.
std::vector<std::string> cpu_backends();

/// The start of a command that runs a program under valgrind, on the arithmetic of a CPU with this driver. Valgrind
/// runs ADX instructions, though it hides them from CPUID. It has no AVX-512, so wide code runs there only as the twin.
std::string valgrind_for(const std::string& driver);

}  // namespace secant::test
