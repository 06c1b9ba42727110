// From the sums of a witness to a proof that tells nothing of it. It runs on the CPU, in constant time.
#pragma once

#include "protocols/groth16/device_key.hpp"

namespace secant::groth16 {

/// For one proof. With its secret factors ρ and σ,
///
///     A = α + S_a + ρ·δ        B = β + S_b2 + σ·δ        C = S_c + S_h + σ·A + ρ·(β + S_b1)
class Blinding {
public:
    /// Draws the factors from the system, and does the part that needs no sum.
    Blinding(Runtime& host, const ProvingKey& key);

    /// A, B and C, affine and plain, from the sums of all shares.
    std::vector<uint8_t> proof(std::span<const Sums* const> shares) const;

private:
    using Seed = std::array<uint8_t, 64>;  ///< as in blinding.h

    struct Secrets {
        Secrets() = default;
        Secrets(const Secrets&) = delete;
        Secrets& operator=(const Secrets&) = delete;
        ~Secrets();

        Seed rho{}, sigma{};
        Point a{}, b{};  ///< A and B without their sums
    };

    /// Each of the first points is multiplied by its seed. `plain` may be null.
    void combine(const ec::Group& group, std::initializer_list<const Seed*> seeds,
                 const std::vector<const uint8_t*>& points, Point& sum, uint8_t* plain = nullptr) const;

    Runtime& host_;
    const ProvingKey& key_;
    Secrets secrets_;
};

}  // namespace secant::groth16
