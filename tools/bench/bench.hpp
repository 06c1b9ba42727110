// What a benchmark is asked to do.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/exit_status.hpp"

namespace secant::cli::bench {

struct Settings {
    std::vector<std::string> jobs;
    std::vector<std::string> merged;  ///< reports to put side by side, in place of any job
    std::vector<size_t> sizes;
    size_t samples = 9;
    uint64_t seed = 1;
    bool json = false;
    bool no_peers = false;
    std::string peer;    ///< the path of a library
    std::string setup;   ///< c-kzg's trusted_setup.txt
    std::string folder;  ///< for the files of Groth16 jobs
};

Exit merge(const std::vector<std::string>& files);

}  // namespace secant::cli::bench
