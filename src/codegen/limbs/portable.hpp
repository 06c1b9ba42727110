// Limb arithmetic in plain C, over the carry helpers of prelude/common.h.
#pragma once

#include "codegen/limbs/emitter.hpp"

namespace secant::codegen {

class PortableEmitter : public Emitter {
public:
    using Emitter::Emitter;

    Limb input(const std::string& expression, uint64_t max) override;
    Limb multiply_low(const Limb& a, const Limb& b) override;
    Limb bit_and(const Limb& a, const Limb& b) override;
    Limb halve(const Limb& low, const Limb& high) override;
    Limbs select(const Limb& sign, const Limbs& negative, const Limbs& otherwise) override;
    Limbs add_squares(const Limbs& sum, const Limbs& a) override;
    std::unique_ptr<Accumulator> accumulator() override;
    std::string finish(const Limbs& result) override;

    /// sum + a·b, where `sum` is as long as `a`: one limb more than they have.
    virtual Limbs row(const Limbs& sum, const Limbs& a, const Limb& b);

protected:
    Limbs chain(bool subtracts, const Limbs& a, const Limbs& b) override;
    /// A new variable with the value of a C expression.
    Limb define(const std::string& expression);
    std::string text(const Limb& limb) const;

    std::string body;
};

}  // namespace secant::codegen
