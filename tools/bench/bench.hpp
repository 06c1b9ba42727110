// secant bench.
#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace secant::cli::bench {

struct Options {
    std::vector<std::string> jobs;
    std::vector<std::string> merged;  ///< reports to put side by side, in place of any job
    std::vector<size_t> sizes;
    size_t samples = 9;
    uint64_t seed = 1;
    bool json = false;
    bool no_peers = false;
};

std::vector<std::string> job_names();
Exit run(const DeviceChoice& choice, const Options& options);
Exit merge(const std::vector<std::string>& files);

}  // namespace secant::cli::bench
