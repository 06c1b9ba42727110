// FK20 as its callers see it: any run of stages, from bytes to bytes.
#pragma once

#include "protocols/kzg/fk20/prover.hpp"
#include "secant/fk20.h"

namespace secant::fk20 {

/// Safe to use from many threads.
class Stages {
public:
    /// Refuses a setup with too few points, one among them that is not valid, or a first that is not the generator.
    Stages(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes setup,
           const Parameters& parameters);

    /// Of one row.
    size_t bytes(secant_fk20_stage stage) const;
    /// One of the stages that depend on the setup alone.
    void read(secant_fk20_stage stage, void* out) const;
    void run(const secant_fk20_job& job, secant_verdict* verdicts, const secant_monitor& monitor) const;

private:
    /// The scalars or points in a row.
    size_t length(secant_fk20_stage stage) const;
    /// Points come affine, and go Jacobian.
    Pointer launch(Execution& execution, const secant_fk20_job& job, Pointer data, size_t rows) const;

    Runtime& runtime_;
    Codec codec_;
    device::Buffer setup_;
    std::unique_ptr<const Prover> prover_;
};

}  // namespace secant::fk20
