// A trusted setup, checked, with all that is derived from it.
#pragma once

#include "msm/bases.hpp"
#include "pairing/pairing.hpp"
#include "protocols/kzg/blobs.hpp"
#include "protocols/kzg/fk20/prover.hpp"

namespace secant::kzg {

/// A device that verifies.
struct Verifier {
    const BlobKernels& on;
    const pairing::Pairing& g2;
    device::Buffer first_points;  ///< the monomial points below s^64, affine
};

/// Safe to use from many threads. Only the monomial points are kept: every proof is a sum over coefficients.
class Setup {
public:
    Setup(Execution& execution, const secant_kzg_points& points, const secant_kzg_options& options);

    const BlobKernels& kernels() const { return *kernels_; }
    const BlobKernels& host_kernels() const { return *host_kernels_; }
    const msm::Bases& monomial() const { return *monomial_; }
    bool makes_cell_proofs() const { return prover_ != nullptr; }
    /// Refuses a setup without its table.
    const fk20::Prover& prover() const;
    const Verifier& verifier(bool on_host) const { return on_host ? host_verifier_ : verifier_; }

private:
    std::shared_ptr<const BlobKernels> kernels_, host_kernels_;
    pairing::Pairing g2_;
    Verifier verifier_, host_verifier_;
    std::unique_ptr<msm::Bases> monomial_;
    std::unique_ptr<fk20::Prover> prover_;
};

}  // namespace secant::kzg
