// A proving key on one device, and that device's share of a proof.
#pragma once

#include "msm/bases.hpp"
#include "protocols/groth16/proving_key.hpp"
#include "protocols/groth16/quotient.hpp"
#include "protocols/groth16/stopwatch.hpp"
#include "secant/groth16.h"

namespace secant::groth16 {

/// Large enough for an affine point of G2 on BLS12-381.
using Point = std::array<uint8_t, 192>;

/// The results of the five MSMs, affine and in the kernels' own form. They tell of the witness, and are wiped.
struct Sums {
    Sums() = default;
    Sums(const Sums&) = delete;
    Sums& operator=(const Sums&) = delete;
    ~Sums();

    std::array<Point, queries> points{};
};

/// The points of the domain from `first` on, and a like part of the wires.
struct Share {
    size_t first, count;
};

/// Safe to use from many threads.
class DeviceKey {
public:
    /// Keeps nothing on the device.
    DeviceKey(Runtime& runtime, const ProvingKey& key);
    /// Keeps there what the options and the free memory allow. It begins the execution's progress.
    DeviceKey(Execution& execution, const ProvingKey& key, const secant_groth16_options& options);

    size_t bytes() const;
    const Quotient& quotient() const { return quotient_; }

    /// On a secret execution, whose progress it begins. It calls `meanwhile` when all is queued, and then waits,
    /// but not for the wiping of its scratch. Returns false if a value of the witness is not below r.
    bool sum(Execution& execution, const Array& witness, Share share, Sums& sums, Stopwatch& stopwatch,
             const std::function<void()>& meanwhile) const;

private:
    void keep(Execution& execution, size_t most_bytes, size_t most_copies);
    bool can_use_two_streams(Execution& execution) const;
    void enqueue_msms(Execution& execution, const std::vector<Query>& together, const Array& scalars, size_t first,
                      double digit_share, Sums& sums) const;

    const ProvingKey& key_;
    Quotient quotient_;
    device::Buffer coefficients_;
    std::array<std::unique_ptr<msm::Bases>, queries> bases_;  ///< null for those that are read from the host
};

}  // namespace secant::groth16
