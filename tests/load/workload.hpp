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
/// `table_bytes` is for KZG; 0 leaves all tables as large as they are by default, or as helps.
std::vector<Call> workload(const Context& context, const Context& cpu, size_t scale, size_t table_bytes = 12 << 20);

}  // namespace secant::test
