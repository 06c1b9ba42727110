// What the jobs of calls that go through the pipeline share.
#pragma once

#include "cli/bench/job.hpp"

namespace secant::cli::bench {

/// Calls `damage` for one item in a hundred, and returns the verdicts that must follow.
std::vector<Verdict> damage_some(const Trial& trial, const std::function<void(size_t)>& damage);

/// Times `call` with and without transfers. `right` judges what it returned.
Timing time_both_ways(const Trial& trial, const std::function<std::vector<Verdict>(const Monitor&)>& call,
                      const std::function<bool(const std::vector<Verdict>&)>& right);

}  // namespace secant::cli::bench
