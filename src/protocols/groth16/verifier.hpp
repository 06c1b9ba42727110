// Strict verification of Groth16 proofs under one key.
#pragma once

#include "pairing/pairing.hpp"
#include "protocols/groth16/zkey.hpp"

namespace secant::groth16 {

/// Safe to use from many threads. A proof is A, B and C, affine and plain; public values are plain too.
class Verifier {
public:
    /// Refuses a point outside its group, and infinity for α, β, γ or δ.
    Verifier(Runtime& host, const VerifyingKey& unchecked);

    size_t public_values() const { return key.inputs.size() / pairing_.g1.affine_bytes() - 1; }
    size_t proof_bytes() const { return 4 * pairing_.g1.affine_bytes(); }

    /// It begins the execution's progress, which counts proofs.
    void verify(Execution& execution, size_t count, const runtime::Column& proofs, const runtime::Column& publics,
                secant_verdict* verdicts) const;

    /// The two halves of one verification, on the CPU, for a prover that does the first while it waits. The values are
    /// below r.
    std::vector<uint8_t> input_point(Bytes publics) const;
    bool accepts(Bytes proof, Bytes input_point) const;

    /// e(α, β), as Pairing::values gives it.
    std::vector<uint8_t> alpha_beta() const;

    const VerifyingKey key;  ///< in the kernels' own form

private:
    /// Proofs whose points and values are valid, in the kernels' own form.
    struct Claims {
        std::vector<uint8_t> a, b, c;
        std::vector<Bytes> publics;
        std::vector<secant_verdict*> verdicts;
    };

    /// The claims, still without their public values, of the proofs whose verdict is unchecked. Others become
    /// malformed.
    Claims well_formed(runtime::Placement& placement, size_t count, const runtime::Column& proofs,
                       secant_verdict* verdicts) const;
    /// IC₀ + Σ xⱼ·ICⱼ for each. `scalars` has their 1 and their public values.
    std::vector<uint8_t> input_points(Execution& execution, const std::vector<uint8_t>& scalars) const;
    bool are_in_range(Bytes publics) const;
    /// Gives its verdict to each group of claims that holds as a whole.
    void judge_groups(runtime::Placement& placement, const Claims& claims) const;
    /// Gives a verdict to each claim that has none. `inputs` has the input points of those.
    void judge_each(runtime::Placement& placement, const Claims& claims, Bytes inputs) const;
    void judge(runtime::Placement& placement, size_t count, const runtime::Column& proofs,
               const runtime::Column& publics, secant_verdict* verdicts) const;

    Runtime& host_;
    pairing::Pairing pairing_;
    std::vector<uint8_t> order_;  ///< r
};

}  // namespace secant::groth16
