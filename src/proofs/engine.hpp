// What a device needs for proofs and public keys, made on first use.
#pragma once

#include <optional>

#include "device/first_use.hpp"
#include "proofs/kit.hpp"
#include "secp256k1/engine.hpp"

namespace secant::proofs {

/// Operations that are tried on known answers together.
enum class Family { keys, key_sums, traces, logarithms, frost, polynomial, range, samples };

/// Runs valid, invalid and malformed items through the very kernels, tables and pipeline that callers will get.
bool gives_known_answers(const Kit& kit, Family family);

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline, msm::Engine& msm, secp256k1::Engine& signatures)
        : device_(device), pipeline_(pipeline), msm_(msm), signatures_(signatures) {}

    const Kit& kit(Family family) {
        made_.ensure(device_, [&] {
            kit_.emplace(device_, pipeline_, msm_, signatures_.generator());
            return true;
        });
        checked_[static_cast<size_t>(family)].ensure(device_, [&] { return gives_known_answers(*kit_, family); });
        return *kit_;
    }

private:
    device::Device& device_;
    device::Pipeline& pipeline_;
    msm::Engine& msm_;
    secp256k1::Engine& signatures_;
    std::optional<Kit> kit_;
    device::FirstUse made_;
    std::array<device::FirstUse, static_cast<size_t>(Family::samples) + 1> checked_;
};

}  // namespace secant::proofs
