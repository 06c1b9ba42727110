// Batches of hashes on a device.
#pragma once

#include "device/column.hpp"
#include "device/first_use.hpp"
#include "device/pipeline/pipeline.hpp"

namespace secant::hash {

struct Batch {
    uint32_t task;  ///< of records.h
    size_t count;
    device::Column messages;
    device::Output outputs;
    device::Column keys{{}, 0, "keys"};
    device::Bytes common_key{};  ///< in place of `keys`
};

size_t output_bytes(uint32_t task);

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// The first call loads the kernel, and tries every task on known answers.
    void run(const Batch& batch, const secant_monitor& monitor);

private:
    void run_unchecked(const Batch& batch, const secant_monitor& monitor);
    bool gives_known_answers();

    device::Device& device_;
    device::Pipeline& pipeline_;
    device::FirstUse first_use_;
};

}  // namespace secant::hash
