// What a device needs for work with secret keys, made on first use.
#pragma once

#include <array>

#include "algebra/fixed_base.hpp"
#include "device/first_use.hpp"
#include "secp256k1/keys/batches.hpp"

namespace secant::secp256k1::keys {

enum class Task { public_keys, ecdsa, schnorr, schnorr_long, ecdh, derive_private, derive_public };

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// The first call for a task loads its kernel and tries it on known answers.
    Runner runner(Task task);

    /// The table that point_multiply_generator takes.
    device::Pointer generator();

private:
    struct Prepared {
        device::Operation operation;
        device::FirstUse first_use;
    };

    device::Operation make_operation(Task task);

    device::Device& device_;
    device::Pipeline& pipeline_;
    std::mutex mutex_;
    algebra::FixedBaseTable generator_;
    std::array<Prepared, 7> tasks_;
};

/// Runs a valid and a malformed item through the very kernel, table and pipeline that callers will get.
bool gives_known_answers(Task task, Runner runner);

}  // namespace secant::secp256k1::keys
