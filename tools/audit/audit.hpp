// secant audit.
#pragma once

#include "cli/commands.hpp"

namespace secant::cli::audit {

struct Options {
    std::vector<std::string> operations;  ///< by default all
    std::vector<std::string> curves{"secp256k1", "bn254", "bls12-381"};
    size_t size = 0;  ///< by default what suits the device
    uint64_t seed = 1;
    bool json = false;
    bool list = false;
};

std::vector<std::string> operation_names();
/// The built-in curves for which there are known answers.
std::vector<std::string> curve_names();
Exit run(const DeviceChoice& choice, const Options& options);

}  // namespace secant::cli::audit
