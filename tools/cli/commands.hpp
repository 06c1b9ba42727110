// The subcommands. main.cpp parses their arguments.
#pragma once

#include <string>

#include "cli/exit_status.hpp"
#include "secant/secant.hpp"

namespace secant::cli {

/// The options that every subcommand takes.
struct DeviceChoice {
    std::string device;
    size_t memory_cap = 0;

    [[nodiscard]] Context open() const { return Context(device, memory_cap); }
};

Exit devices(const DeviceChoice& choice);
Exit msm(const DeviceChoice& choice, const std::string& file, const std::string& curve, Group which);
Exit verify_ecdsa(const DeviceChoice& choice, const std::string& file, EcdsaOptions options);
Exit verify_schnorr(const DeviceChoice& choice, const std::string& file);
Exit recover(const DeviceChoice& choice, const std::string& file, EcdsaOptions options);
Exit scan(const DeviceChoice& choice, const std::string& file, const std::string& keys_file, uint32_t last_label);
Exit transform(const DeviceChoice& choice, const std::string& curve_name, const std::string& file, NttOptions options);

}  // namespace secant::cli
