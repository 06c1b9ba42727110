// secant bench.
#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace secant::cli::bench {

struct Options {
    std::vector<std::string> jobs;
    std::vector<size_t> sizes;
    size_t samples = 9;
    uint64_t seed = 1;
    bool json = false;
    bool no_peers = false;
};

std::vector<std::string> job_names();
Exit run(const DeviceChoice& choice, const Options& options);

}  // namespace secant::cli::bench
