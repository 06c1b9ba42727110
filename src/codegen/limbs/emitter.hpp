// Straight-line arithmetic on limbs. Field algorithms are written once against this interface; each kind of assembly
// implements its few primitives.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "codegen/target.hpp"

namespace secant::codegen {

/// One limb: a constant, or a variable that is assigned once. Its bound lets carries that cannot occur be left out,
/// which is all that makes a modulus with spare bits cheaper than one without.
struct Limb {
    std::string name;  ///< empty for a constant
    uint64_t max = 0;  ///< the largest value that it can have; a constant's value

    bool is_constant() const { return name.empty(); }
    bool is(uint64_t value) const { return is_constant() && max == value; }
};

/// An integer, least significant limb first.
using Limbs = std::vector<Limb>;

/// `count` limbs from `first` on; zeros past the end.
Limbs slice(const Limbs& limbs, size_t first, size_t count);
/// The limbs from `first` on, without constant zeros at the top.
Limbs tail(const Limbs& limbs, size_t first);
/// Overwrites the limbs from `first` on, growing `limbs` as needed.
void place(Limbs& limbs, size_t first, const Limbs& part);

/// A running sum of partial products. Positions count limbs.
class Accumulator {
public:
    virtual ~Accumulator() = default;
    virtual void add(size_t position, const Limbs& a) = 0;
    virtual void add_product(size_t position, const Limbs& a, const Limb& b) = 0;
    /// The sum's limb at `position`, where all lower ones are zero or dropped. `add_product` must follow: at that
    /// position, or at the next, which drops the limb.
    virtual Limb lowest(size_t position) = 0;
    /// `count` limbs of the sum from `position` on, where all lower ones are zero or dropped.
    virtual Limbs result(size_t position, size_t count) = 0;
};

/// Writes the body of one function. No operation branches or indexes on a value.
class Emitter {
public:
    explicit Emitter(unsigned limb_bits) : bits(limb_bits), ones(~uint64_t{0} >> (64 - limb_bits)) {}
    virtual ~Emitter() = default;

    /// The low `count` limbs of a + b.
    Limbs add(const Limbs& a, const Limbs& b, size_t count);
    /// All of a + b.
    Limbs add(const Limbs& a, const Limbs& b);
    /// The low `count` limbs of a − b, in two's complement.
    Limbs subtract(const Limbs& a, const Limbs& b, size_t count);

    /// Reads a C expression.
    virtual Limb input(const std::string& expression, uint64_t max) = 0;
    virtual Limb multiply_low(const Limb& a, const Limb& b) = 0;
    virtual Limb bit_and(const Limb& a, const Limb& b) = 0;
    /// The low limb of (high, low) / 2.
    virtual Limb halve(const Limb& low, const Limb& high) = 0;
    /// `negative` if the top bit of `sign` is set, else `otherwise`.
    virtual Limbs select(const Limb& sign, const Limbs& negative, const Limbs& otherwise) = 0;
    /// sum + Σ aᵢ²·2^(2·i·bits), which must fit in the 2·|a| limbs of `sum`.
    virtual Limbs add_squares(const Limbs& sum, const Limbs& a) = 0;
    virtual std::unique_ptr<Accumulator> accumulator() = 0;
    /// The statements so far, ending with the assignment of `result` to r.limb[].
    virtual std::string finish(const Limbs& result) = 0;

    const unsigned bits;
    const uint64_t ones;

protected:
    /// One carry chain over operands of equal length.
    virtual Limbs chain(bool subtracts, const Limbs& a, const Limbs& b) = 0;
    Limb variable() { return {"t" + std::to_string(variables_++), ones}; }
    size_t variables() const { return variables_; }

private:
    size_t variables_ = 0;
};

std::unique_ptr<Emitter> make_emitter(const Target& target);

}  // namespace secant::codegen
