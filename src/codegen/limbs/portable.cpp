#include "codegen/limbs/portable.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace secant::codegen {
namespace {

/// Keeps the sum as one integer, and adds a whole row of products at a time.
class RowAccumulator final : public Accumulator {
public:
    explicit RowAccumulator(PortableEmitter& emitter) : emitter_(emitter) {}

    void add(size_t position, const Limbs& a) override { place(sum_, position, emitter_.add(tail(sum_, position), a)); }

    void add_product(size_t position, const Limbs& a, const Limb& b) override {
        const Limbs factor = tail(a, 0);
        if (factor.empty() || b.is(0)) return;
        const Limbs addend = slice(sum_, position, factor.size());
        Limbs row = emitter_.row(addend, factor, b);
        Limb top = row.back();
        row.pop_back();
        __uint128_t carry = 0;
        for (size_t i = 0; i < factor.size(); ++i)
            carry = (carry + addend[i].max + static_cast<__uint128_t>(factor[i].max) * b.max) >> emitter_.bits;
        top.max = static_cast<uint64_t>(carry);
        place(sum_, position, row);
        if (carry != 0) add(position + row.size(), {top});
    }

    Limb lowest(size_t position) override { return slice(sum_, position, 1)[0]; }
    Limbs result(size_t position, size_t count) override { return slice(sum_, position, count); }

private:
    PortableEmitter& emitter_;
    Limbs sum_;
};

}  // namespace

std::string PortableEmitter::text(const Limb& limb) const {
    return limb.is_constant() ? fmt::format("(Limb){:#x}{}", limb.max, bits == 64 ? "ul" : "u") : limb.name;
}

Limb PortableEmitter::define(const std::string& expression) {
    Limb limb = variable();
    body += fmt::format("    Limb {} = {};\n", limb.name, expression);
    return limb;
}

Limb PortableEmitter::input(const std::string& expression, uint64_t max) { return {define(expression).name, max}; }

Limb PortableEmitter::multiply_low(const Limb& a, const Limb& b) { return define(text(a) + " * " + text(b)); }

Limb PortableEmitter::bit_and(const Limb& a, const Limb& b) { return define(text(a) + " & " + text(b)); }

Limb PortableEmitter::halve(const Limb& low, const Limb& high) {
    return define(fmt::format("{} >> 1 | {} << {}", text(low), text(high), bits - 1));
}

Limbs PortableEmitter::select(const Limb& sign, const Limbs& negative, const Limbs& otherwise) {
    const Limb mask = define(fmt::format("0 - ({} >> {})", text(sign), bits - 1));
    Limbs chosen;
    for (size_t i = 0; i < negative.size(); ++i)
        chosen.push_back(
            define(fmt::format("{0} ^ (({0} ^ {1}) & {2})", text(otherwise[i]), text(negative[i]), mask.name)));
    return chosen;
}

Limbs PortableEmitter::add_squares(const Limbs& sum, const Limbs& a) {
    Limbs squares;
    for (const Limb& limb : a) place(squares, squares.size(), row(Limbs(1), {limb}, limb));
    return add(sum, squares, sum.size());
}

std::unique_ptr<Accumulator> PortableEmitter::accumulator() { return std::make_unique<RowAccumulator>(*this); }

Limbs PortableEmitter::chain(bool subtracts, const Limbs& a, const Limbs& b) {
    const Limb carry = define("0");
    Limbs result;
    for (size_t i = 0; i < a.size(); ++i)
        result.push_back(define(fmt::format("{}_{}({}, {}, &{})", subtracts ? "sub_borrow" : "add_carry", bits,
                                            text(a[i]), text(b[i]), carry.name)));
    return result;
}

Limbs PortableEmitter::row(const Limbs& sum, const Limbs& a, const Limb& b) {
    const Limb carry = define("0");
    Limbs result;
    for (size_t i = 0; i < a.size(); ++i)
        result.push_back(
            define(fmt::format("mul_carry_{}({}, {}, {}, &{})", bits, text(a[i]), text(b), text(sum[i]), carry.name)));
    result.push_back(carry);
    return result;
}

std::string PortableEmitter::finish(const Limbs& result) {
    for (size_t i = 0; i < result.size(); ++i) body += fmt::format("    r.limb[{}] = {};\n", i, text(result[i]));
    return body;
}

}  // namespace secant::codegen
