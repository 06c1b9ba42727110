// All that this folder's calls need of a device.
#pragma once

#include <array>

#include "algebra/fixed_base.hpp"
#include "secp256k1/batches.hpp"
#include "secp256k1/sums/terms.hpp"

namespace secant::proofs {

/// Safe to use from many threads.
class Kit {
public:
    Kit(device::Device& device, device::Pipeline& pipeline, msm::Engine& msm, const algebra::FixedBaseTable& generator);

    /// For a task of records.h.
    secp256k1::Runner runner(uint32_t task) const { return {pipeline, operations_[task]}; }
    /// For one that works on an array that stays on the device.
    device::Operation operation(uint32_t task, device::Pointer kept) const;
    device::Operation sample_operation(uint32_t kind, size_t row_bytes) const;

    /// How many things of this size a call keeps on the device at once: from 1 to `most`.
    size_t fitting(size_t bytes, size_t most) const;

    device::Device& device;
    device::Pipeline& pipeline;
    msm::Engine& msm;
    const device::Module& module;  ///< of tasks.h
    device::Buffer range_generators;

private:
    void make_range_generators() const;

    const algebra::FixedBaseTable& generator_;
    device::Buffer tags_;
    std::vector<device::Operation> operations_;
};

}  // namespace secant::proofs
