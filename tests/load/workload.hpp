// Calls of every kind and of several sizes, on one context with its bases, setup and scanner.
#pragma once

#include "secant/secant.hpp"
#include "support/numbers.hpp"

namespace secant::test {

struct Call {
    std::string name;
    /// Gives verdicts and outputs. It may run on many threads at once.
    std::function<Blob(const Monitor&)> run;
};

/// The same calls on any context. `cpu` makes their input, and the largest take `scale` times as much as the smallest.
std::vector<Call> workload(const Context& context, const Context& cpu, size_t scale);

}  // namespace secant::test
