// The part of a proof that is over the scalar field. All of it is enqueued.
#pragma once

#include "ntt/request.hpp"
#include "protocols/groth16/zkey.hpp"

namespace secant::groth16 {

/// For one domain on one device. Safe to use from many threads.
class Quotient {
public:
    Quotient(Runtime& runtime, const CurvePointer& curve, size_t domain_size);

    /// Plain values without gaps, in scratch. The next wait notes the index of a value that is not below r.
    Pointer import_witness(Execution& execution, const Array& witness, std::optional<size_t>& too_large) const;
    /// The same, but it waits, and refuses such a value.
    Pointer checked_witness(Execution& execution, const Array& witness) const;

    /// a = A·w, b = B·w and c = a·b, one after another in scratch. Coefficients on the host are streamed, with waits.
    Pointer multiply(Execution& execution, const Array& coefficients, Pointer witness) const;

    /// Replaces a by a·b − c at the odd powers of the root of twice the domain's order. It vanishes at the even ones,
    /// and the key's H points have the division by Xⁿ − 1 in them.
    void evaluate(Execution& execution, Pointer rows) const;

private:
    void add_products(Execution& execution, Pointer rows, const Array& coefficients, Pointer witness) const;

    const device::Module& module_;
    size_t size_;
    ntt::Request interpolation_, evaluation_;
};

}  // namespace secant::groth16
