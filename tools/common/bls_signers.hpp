// Validators for benchmarks and audits. Anyone can derive their secrets from the seed, and they are short.
#pragma once

#include "secant/bls.hpp"

namespace secant::cli {

class BlsSigners {
public:
    BlsSigners(Context context, size_t count, uint64_t seed);

    /// Message i is signed by signer i.
    [[nodiscard]] std::vector<Bytes<96>> sign(const Column& messages) const;
    /// Message i is signed by all of signers[i], and their signatures are added.
    [[nodiscard]] std::vector<Bytes<96>> sign(const Column& messages, BlsKeys::Indices signers) const;

    std::vector<Bytes<48>> keys;

private:
    using Scalar = std::array<uint64_t, 4>;

    [[nodiscard]] std::vector<Bytes<96>> sign_with(const Column& messages, std::span<const Scalar> secrets) const;

    Context context_;
    Curve curve_{"bls12-381"};
    std::vector<Scalar> secrets_;
};

}  // namespace secant::cli
