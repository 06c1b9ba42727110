#include "codegen/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "codegen/limbs/emitter.hpp"

namespace secant::codegen {
namespace {

using Products = std::vector<std::pair<Limbs, Limbs>>;

/// The algorithms, for one function's body. W is 2^storage_bits. Beside each value goes the largest that it can be.
class Builder {
public:
    Builder(const Field& field, const Target& target)
        : field_(field),
          emitter_(make_emitter(target)),
          size_(field.storage_bits / target.limb_bits),
          w_(power_of_two(field.storage_bits)),
          largest_(field.p - 1),
          p_(constant(field.p)),
          gap_(tail(constant(w_ - field.p), 0)) {}

    Limbs element(char name) { return operand(name, largest_); }
    std::string finish(const Limbs& result, size_t elements = 1) {
        return emitter_->finish(slice(result, 0, elements * size_));
    }

    Limbs add(const Limbs& a, const Limbs& b) { return reduce(emitter_->add(a, b), 2 * largest_); }

    Limbs subtract(const Limbs& a, const Limbs& b) {
        const Limbs difference = emitter_->subtract(a, b, size_ + 1);
        return add_p_if(difference.back(), difference);
    }

    Limbs half(const Limbs& a) {
        const Limb odd = emitter_->subtract({}, {emitter_->bit_and(a[0], {"", 1})}, 1)[0];
        const Limbs even = slice(emitter_->add(a, masked(p_, odd)), 0, size_ + 1);
        Limbs result;
        for (size_t i = 0; i < size_; ++i) result.push_back(emitter_->halve(even[i], even[i + 1]));
        return result;
    }

    Limbs sum_of_products(const Products& products) {
        const Number max = products.size() * largest_ * largest_;
        return field_.folds ? fold(unreduced(products, max), max) : montgomery(products, {}, max, size_);
    }

    /// Gauss's three products: with k = (a + b)·c, the parts are k − b·(c + d) and k + a·(d − c).
    Limbs complex_product(const Limbs& a, const Limbs& b, const Limbs& c, const Limbs& d) {
        const auto sum = [&](const Limbs& x, const Limbs& y) {
            return at_most(emitter_->add(x, y, size_), 2 * field_.p);
        };
        const auto negative = [&](const Limbs& x) { return at_most(emitter_->subtract(p_, x, size_), field_.p); };
        const Number max = 2 * field_.p * field_.p;
        const Limbs k = at_most(unreduced({{sum(a, b), c}}, max), max);
        // With 12 limbs, dropping makes ptxas spill, and an MSM in G2 on an H200 4% slower.
        const bool may_drop = size_ <= 8;
        Limbs parts = slice(montgomery({{sum(c, d), negative(b)}}, k, 2 * max, size_, may_drop), 0, size_);
        place(parts, size_, montgomery({{sum(d, negative(c)), a}}, k, 2 * max, size_, may_drop));
        return parts;
    }

    /// Takes each product aᵢ·aⱼ once and doubles their sum: n(n + 1)/2 limb products in place of n².
    Limbs square(const Limbs& a) {
        const auto sum = emitter_->accumulator();
        for (size_t i = 0; i + 1 < size_; ++i) sum->add_product(2 * i + 1, tail(a, i + 1), a[i]);
        const Limbs cross = sum->result(0, 2 * size_);
        const Limbs wide = emitter_->add_squares(emitter_->add(cross, cross, 2 * size_), a);
        return field_.folds ? fold(wide, largest_ * largest_) : montgomery({}, wide, largest_ * largest_, size_);
    }

    /// a / L, where L is the radix of the lower half of the limbs.
    Limbs shift(const Limbs& a) { return field_.folds ? a : montgomery({}, a, largest_, size_ / 2); }

    /// a·b, given `shifted` = b / L. The lower half of a multiplies that, which leaves half of the reduction to do.
    Limbs multiply_shifted(const Limbs& a, const Limbs& b, const Limbs& shifted) {
        if (field_.folds) return sum_of_products({{a, b}});
        const size_t lower = size_ / 2, upper = size_ - lower;
        const Number l = radix(lower), max = (std::min(l - 1, largest_) + largest_ / l) * largest_;
        return montgomery({{shifted, slice(slice(a, 0, lower), 0, upper)}, {b, slice(a, lower, upper)}}, {}, max,
                          upper);
    }

    Limbs encode() {
        const Limbs a = operand('a', w_ - 1);
        if (field_.folds) return reduce(a, w_ - 1);
        return montgomery({{constant(field_.stored(w_)), a}}, {}, (w_ - 1) * largest_, size_);
    }

    Limbs decode(const Limbs& a) { return field_.folds ? a : montgomery({}, a, largest_, size_); }

private:
    size_t limbs_for(const Number& max) const { return (bit_length(max) + emitter_->bits - 1) / emitter_->bits; }

    /// The same limbs, with what the bound says of the top ones.
    Limbs at_most(Limbs value, const Number& max) const {
        const size_t used = limbs_for(max);
        value = slice(value, 0, used);
        if (!value.back().is_constant()) value.back().max = to_digits(max, emitter_->bits, used).back();
        return slice(value, 0, std::max(used, size_));
    }

    Limbs unreduced(const Products& products, const Number& max) {
        const auto sum = emitter_->accumulator();
        for (size_t i = 0; i < size_; ++i)
            for (const auto& [a, b] : products) sum->add_product(i, a, b[i]);
        return sum->result(0, limbs_for(max));
    }

    Number radix(size_t limbs) const { return power_of_two(static_cast<unsigned>(limbs) * emitter_->bits); }

    Limbs constant(const Number& value) const {
        Limbs limbs;
        for (const uint64_t digit : to_digits(value, emitter_->bits, size_)) limbs.push_back({"", digit});
        return limbs;
    }

    Limbs operand(char name, const Number& max) {
        Limbs limbs(size_);
        const size_t used = limbs_for(max);
        const uint64_t top = to_digits(max, emitter_->bits, used).back();
        for (size_t i = 0; i < used; ++i)
            limbs[i] =
                emitter_->input(name + (".limb[" + std::to_string(i) + "]"), i + 1 == used ? top : emitter_->ones);
        return limbs;
    }

    Limbs masked(const Limbs& constant, const Limb& mask) {
        Limbs limbs;
        for (const Limb& limb : constant) {
            const bool trivial = limb.is(0) || limb.is(emitter_->ones);
            limbs.push_back(!trivial ? Limb{emitter_->bit_and(limb, mask).name, limb.max} : limb.is(0) ? limb : mask);
        }
        return limbs;
    }

    /// value + p modulo W if `mask` is all ones, value if it is zero.
    Limbs add_p_if(const Limb& mask, const Limbs& value) {
        return field_.folds ? emitter_->subtract(value, masked(gap_, mask), size_)
                            : emitter_->add(value, masked(p_, mask), size_);
    }

    /// Subtracts p for as long as that can be needed.
    Limbs reduce(Limbs value, Number max) {
        for (; max >= field_.p; max -= field_.p) {
            const Limbs less = emitter_->subtract(value, p_, size_ + 1);
            const size_t kept = std::max(size_, limbs_for(max - field_.p));
            value = emitter_->select(less.back(), slice(value, 0, kept), slice(less, 0, kept));
        }
        return value;
    }

    /// (Σ a·b + wide) / radix(steps) mod p, where the sum is at most `max`, and each b has `steps` limbs. Products and
    /// reduction alternate limb by limb.
    ///
    /// Montgomery's step adds the multiple of p that clears the lowest limb, and needs a product to find it. Dropping
    /// that limb, and adding its product with 1/radix mod p one place higher, does without. It
    /// leaves the sum a limb longer, so the last two steps are Montgomery's.
    Limbs montgomery(const Products& products, const Limbs& wide, const Number& max, size_t steps,
                     bool may_drop = true) {
        const Number minus_inverse = inverse_mod(-field_.p, radix(1));
        const auto quotient_after = [&](size_t dropped) -> Number {
            return (max + ((radix(dropped) - 1) * minus_inverse + radix(steps) - radix(dropped)) * field_.p) /
                   radix(steps);
        };
        // Where p is 1 modulo the radix, Montgomery's step is the cheaper. And none is worth a further subtraction.
        const bool drops = may_drop && steps > 2 && minus_inverse != radix(1) - 1 &&
                           quotient_after(steps - 2) / field_.p == quotient_after(0) / field_.p;
        const size_t dropped = drops ? steps - 2 : 0;
        const Limbs inverse_radix = constant(inverse_mod(radix(1), field_.p));

        const auto sum = emitter_->accumulator();
        sum->add(0, slice(wide, 0, size_));
        for (size_t i = 0; i < steps; ++i) {
            for (const auto& [a, b] : products) sum->add_product(i, a, b[i]);
            const Limb lowest = sum->lowest(i);
            if (i < dropped)
                sum->add_product(i + 1, inverse_radix, lowest);
            else
                sum->add_product(i, p_, emitter_->multiply_low(lowest, {"", static_cast<uint64_t>(minus_inverse)}));
        }
        const Number quotient_max = quotient_after(dropped);
        const size_t count = std::max(size_, limbs_for(quotient_max));
        return reduce(emitter_->add(sum->result(steps, count), tail(wide, size_), count), quotient_max);
    }

    /// addend + high·gap, which is at most `max`.
    Limbs add_times_gap(const Limbs& addend, const Limbs& high, const Number& max) {
        const auto sum = emitter_->accumulator();
        sum->add(0, addend);
        // From the top down: the 2^32 in secp256k1's gap then finds the sum's odd part empty, and costs nothing.
        for (size_t i = gap_.size(); i-- > 0;) {
            if (gap_[i].is(1))
                sum->add(i, high);
            else
                sum->add_product(i, high, gap_[i]);
        }
        return sum->result(0, limbs_for(max));
    }

    /// wide mod p, for p = W − gap: since W ≡ gap, the high half is multiplied by the gap and added to the low, twice.
    Limbs fold(const Limbs& wide, const Number& max) {
        const Number gap = w_ - field_.p, once_max = w_ - 1 + max / w_ * gap;
        const Limbs once = add_times_gap(slice(wide, 0, size_), tail(wide, size_), once_max);
        // The second fold gives less than 2p. It adds one gap too many, so it carries exactly if p must be subtracted.
        const Limbs rest = add_times_gap(gap_, tail(once, size_), (once_max / w_ + 1) * gap);
        Limbs minus_w = slice(rest, 0, size_);
        minus_w.push_back({"", emitter_->ones});
        const Limbs less = emitter_->add(slice(once, 0, size_), minus_w, size_ + 1);
        return add_p_if(less.back(), less);
    }

    const Field& field_;
    std::unique_ptr<Emitter> emitter_;
    size_t size_;
    Number w_, largest_;
    Limbs p_, gap_;
};

}  // namespace

std::vector<Operation> field_operations(const Field& field, const Target& target) {
    using Operands = std::vector<Limbs>;
    const auto build = [&](const char* name, const std::string& operands, bool multiplies,
                           const std::function<Limbs(Builder&, const Operands&)>& algorithm) {
        Builder builder(field, target);
        Operands x;
        for (const char operand : operands) x.push_back(builder.element(operand));
        return Operation{name, operands, multiplies, builder.finish(algorithm(builder, x))};
    };
    Builder encoder(field, target);
    return {
        build("add", "ab", false, [](Builder& b, const Operands& x) { return b.add(x[0], x[1]); }),
        build("sub", "ab", false, [](Builder& b, const Operands& x) { return b.subtract(x[0], x[1]); }),
        build("half", "a", false, [](Builder& b, const Operands& x) { return b.half(x[0]); }),
        build("mul", "ab", true,
              [](Builder& b, const Operands& x) {
                  return b.sum_of_products({{x[0], x[1]}});
              }),
        build("sqr", "a", true, [](Builder& b, const Operands& x) { return b.square(x[0]); }),
        build("mul_add", "abcd", true,
              [](Builder& b, const Operands& x) {
                  return b.sum_of_products({{x[0], x[1]}, {x[2], x[3]}});
              }),
        build("shift", "a", !field.folds, [](Builder& b, const Operands& x) { return b.shift(x[0]); }),
        build("mul_shifted", "abc", true,
              [](Builder& b, const Operands& x) { return b.multiply_shifted(x[0], x[1], x[2]); }),
        build("decode", "a", !field.folds, [](Builder& b, const Operands& x) { return b.decode(x[0]); }),
        {"encode", "a", !field.folds, encoder.finish(encoder.encode())},
    };
}

std::optional<Operation> complex_product(const Field& field, const Target& target) {
    // With less space the result would need more subtractions. x86-64 lacks the registers to keep k.
    if (field.bits + 2 > field.storage_bits || target.assembly == Assembly::x86) return std::nullopt;
    Builder builder(field, target);
    const std::array x{builder.element('a'), builder.element('b'), builder.element('c'), builder.element('d')};
    return Operation{"mul_complex", "abcd", true, builder.finish(builder.complex_product(x[0], x[1], x[2], x[3]), 2)};
}

}  // namespace secant::codegen
