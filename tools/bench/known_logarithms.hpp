// Data for MSMs that can be checked without doing them: base i is l_i·G for a random l_i of 64 bits, so that
// Σ k_i·(l_i·G) is (Σ k_i·l_i)·G.
#pragma once

#include "common/scalars.hpp"
#include "secant/secant.hpp"

namespace secant::cli::bench {

class KnownLogarithms {
public:
    KnownLogarithms(CurveGroup group, size_t count, uint64_t seed);

    void write_bases(const Context& context, const PointArray& bases) const;
    /// Plain points, computed on the CPU: an MSM for each `count` scalars.
    [[nodiscard]] std::vector<uint8_t> sums(std::span<const uint8_t> scalars) const;

private:
    CurveGroup group_;
    size_t count_, words_;
    std::vector<uint64_t> logarithms_;  ///< as scalars
};

}  // namespace secant::cli::bench
