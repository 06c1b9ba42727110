// What a device needs for secp256k1 work, made on first use.
#pragma once

#include <array>
#include <mutex>

#include "algebra/fixed_base.hpp"
#include "device/first_use.hpp"
#include "secp256k1/batches.hpp"

namespace secant::secp256k1 {

enum class Task { ecdsa, schnorr, recovery, samples };

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// For a batch of `count` items. A kernel is tried on known answers before its first use, and a device that fails
    /// is refused for good.
    Runner runner(Task task, size_t count);

    /// The table of G, which other public work shares.
    const algebra::FixedBaseTable& generator();

private:
    struct Prepared {
        device::Operation operation;
        device::FirstUse first_use;
    };

    device::Operation make_operation(Task task, const device::ModuleImage& image);

    device::Device& device_;
    device::Pipeline& pipeline_;
    std::mutex table_mutex_;
    algebra::FixedBaseTable generator_;
    std::array<Prepared, 4> tasks_, small_tasks_;
};

}  // namespace secant::secp256k1
