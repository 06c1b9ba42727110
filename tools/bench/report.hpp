// Printing benchmark results.
#pragma once

#include <optional>

#include "bench/bench.hpp"
#include "secant/context.hpp"

namespace secant::cli::bench {

/// The samples of one job at one size. A list is empty if that was not measured.
struct Result {
    std::string job;
    size_t size;
    std::vector<double> seconds, kernel_seconds, peer_seconds;
    std::string peer;
    std::string ran_on;                 ///< by a process of the command
    std::optional<size_t> host_memory;  ///< the most in any sample
};

void print_heading(const Context& context, const Settings& settings);
void print_rows(const Result& result);
void print_json(const Context& context, const Settings& settings, const std::vector<Result>& results);

}  // namespace secant::cli::bench
