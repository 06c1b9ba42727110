#include "codegen/limbs/ptx.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "codegen/number.hpp"

namespace secant::codegen {
namespace {

using Factors = std::vector<std::pair<Limb, Limb>>;

class PtxEmitter final : public Emitter {
public:
    PtxEmitter() : Emitter(32) {}

    Limb input(const std::string& expression, uint64_t max) override {
        inputs_.emplace_back(Limb{variable().name, max}, expression);
        return inputs_.back().first;
    }
    Limb multiply_low(const Limb& a, const Limb& b) override {
        // ptxas would take a product by −1 for a negation, and then split each IMAD.WIDE that uses it in two.
        return b.is(ones) ? emit("add.u32", {emit("not.b32", {a}), {"", 1}}) : emit("mul.lo.u32", {a, b});
    }
    Limb bit_and(const Limb& a, const Limb& b) override { return emit("and.b32", {a, b}); }
    Limb halve(const Limb& low, const Limb& high) override { return emit("shf.r.clamp.b32", {low, high, {"", 1}}); }

    Limbs select(const Limb& sign, const Limbs& negative, const Limbs& otherwise) override {
        Limbs chosen;
        for (size_t i = 0; i < negative.size(); ++i)
            chosen.push_back(emit("slct.b32.s32", {otherwise[i], negative[i], sign}));
        return chosen;
    }

    Limbs add_squares(const Limbs& sum, const Limbs& a) override {
        Factors squares;
        for (const Limb& limb : a) squares.emplace_back(limb, limb);
        Limbs total = sum;
        add_products(total, 0, squares, false);
        return total;
    }

    std::unique_ptr<Accumulator> accumulator() override;

    std::string finish(const Limbs& result) override {
        std::vector<std::string> outputs, inputs;
        std::string loads;
        for (size_t i = 0; i < result.size(); ++i) {
            code_ += line(fmt::format("mov.b32 %{}, {}", i, text(result[i])));
            outputs.push_back(fmt::format("\"=r\"(r.limb[{}])", i));
        }
        for (const auto& [limb, expression] : inputs_) {
            loads += line(fmt::format("mov.b32 {}, %{}", limb.name, result.size() + inputs.size()));
            inputs.push_back(fmt::format("\"r\"({})", expression));
        }
        return fmt::format(
            "    asm(\"{{ .reg .b32 t<{}>; .reg .b64 wide;\\n\"\n{}{}        \"}}\"\n        : {}\n        : {});\n",
            variables(), loads, code_, fmt::join(outputs, ", "), fmt::join(inputs, ", "));
    }

    /// Adds products to successive pairs of limbs of `sum` from `position` on, in one carry chain, which the carry
    /// flag joins if `carry` is set. Returns whether the flag may hold a carry. ptxas turns each pair into one
    /// IMAD.WIDE.
    bool add_products(Limbs& sum, size_t position, const Factors& factors, bool carry) {
        for (const auto& [a, b] : factors) {
            const Limbs addend = slice(sum, position, 2);
            const __uint128_t max =
                static_cast<__uint128_t>(a.max) * b.max + addend[0].max + (addend[1].max << 32) + carry;
            const bool carries = max >> 64 != 0;
            if (carry || !(a.is(0) || b.is(0))) {
                Limbs pair = add_product(addend, a, b, carry, carries);
                pair[0].max = static_cast<uint64_t>(std::min<__uint128_t>(max, ones));
                pair[1].max = static_cast<uint64_t>(std::min<__uint128_t>(max >> 32, ones));
                place(sum, position, pair);
            }
            carry = carries;
            position += 2;
        }
        return carry;
    }

    /// Adds the carry flag at `position`, to a sum that will fit in `size` limbs.
    void add_carry(Limbs& sum, size_t position, size_t size) {
        for (bool carry = position < size; carry; ++position) {
            const Limb addend = slice(sum, position, 1)[0];
            carry = addend.max == ones && position + 1 < size;
            place(sum, position, {{step("add", "", true, carry, {addend, {}}).name, std::min(addend.max + 1, ones)}});
        }
    }

    /// One link of a carry chain.
    Limb step(const char* operation, const char* half, bool carry_in, bool carry_out, const Limbs& operands) {
        return emit(fmt::format("{}{}{}{}.u32", operation, carry_in ? "c" : "", half, carry_out ? ".cc" : ""),
                    operands);
    }

private:
    Limbs chain(bool subtracts, const Limbs& a, const Limbs& b) override {
        Limbs result;
        for (size_t i = 0; i < a.size(); ++i)
            result.push_back(step(subtracts ? "sub" : "add", "", i != 0, i + 1 != a.size(), {a[i], b[i]}));
        return result;
    }

    Limbs add_product(const Limbs& addend, const Limb& a, const Limb& b, bool carry_in, bool carry_out) {
        if (a.is(0) || a.is(1) || b.is(0)) {
            const Limb product = a.is(1) ? b : Limb{};
            return {step("add", "", carry_in, true, {addend[0], product}),
                    step("add", "", true, carry_out, {addend[1], {}})};
        }
        if (!carry_in && tail(addend, 0).empty()) {
            Limbs pair{variable(), variable()};
            code_ += line(fmt::format("mul.wide.u32 wide, {}, {}", text(a), text(b)));
            code_ += line(fmt::format("mov.b64 {{{}, {}}}, wide", pair[0].name, pair[1].name));
            return pair;
        }
        return {step("mad", ".lo", carry_in, true, {a, b, addend[0]}),
                step("mad", ".hi", true, carry_out, {a, b, addend[1]})};
    }

    Limb emit(const std::string& opcode, const Limbs& operands) {
        Limb result = variable();
        std::string instruction = opcode + " " + result.name;
        for (const Limb& operand : operands) instruction += ", " + text(operand);
        code_ += line(instruction);
        return result;
    }

    static std::string text(const Limb& limb) {
        return limb.is_constant() ? fmt::format("{:#x}", limb.max) : limb.name;
    }
    static std::string line(const std::string& instruction) { return "        \"" + instruction + ";\\n\"\n"; }

    std::vector<std::pair<Limb, std::string>> inputs_;
    std::string code_;
};

/// Keeps the products that start at even positions apart from those that start at odd ones. Within each part they do
/// not overlap, so a row is two chains of wide multiply-adds, and the parts are added only once, at the end.
class EvenOddAccumulator final : public Accumulator {
public:
    explicit EvenOddAccumulator(PtxEmitter& emitter) : emitter_(emitter) {}

    void add(size_t position, const Limbs& a) override {
        Limbs& part = parts_[position % 2];
        place(part, position, emitter_.add(tail(part, position), a));
        max_ += largest(a) << 32 * position;
    }

    void add_product(size_t position, const Limbs& a, const Limb& b) override {
        max_ += largest(a) * b.max << 32 * position;
        const size_t size = (bit_length(max_) + 31) / 32;
        // The chain that takes the carry which `lowest` left in the flag goes first.
        const size_t carry_at = std::exchange(carry_at_, 0), leading = carry_at == position && carry_at != 0 ? 0 : 1;
        for (const size_t offset : {leading, 1 - leading}) {
            Factors factors;
            for (size_t i = offset; i < a.size(); i += 2) factors.emplace_back(a[i], b);
            const size_t first = position + offset, end = first + 2 * factors.size();
            Limbs &own = parts_[first % 2], &other = parts_[1 - first % 2];
            if (!emitter_.add_products(own, first, factors, carry_at != 0 && first == carry_at)) continue;
            // A carry in a limb of its own would need a register of zeros beside it, for the next product to add to.
            const bool joins_other = end + 1 == size && tail(own, end).empty() && !tail(other, end).empty();
            emitter_.add_carry(joins_other ? other : own, end, size);
        }
    }

    Limb lowest(size_t position) override {
        Limbs &own = parts_[position % 2], &other = parts_[1 - position % 2];
        const Limbs addends{slice(own, position, 1)[0], slice(other, position, 1)[0]};
        if (addends[1].is(0)) return addends[0];
        place(own, position, {emitter_.step("add", "", false, true, addends)});
        carry_at_ = position + 1;
        return own[position];
    }

    Limbs result(size_t position, size_t count) override {
        return emitter_.add(tail(parts_[0], position), tail(parts_[1], position), count);
    }

private:
    static Number largest(const Limbs& a) {
        Number value;
        for (size_t i = a.size(); i-- > 0;) value = (value << 32) + a[i].max;
        return value;
    }

    PtxEmitter& emitter_;
    std::array<Limbs, 2> parts_;
    Number max_;           ///< of the whole sum
    size_t carry_at_ = 0;  ///< where the carry flag is still to be added, or 0
};

std::unique_ptr<Accumulator> PtxEmitter::accumulator() { return std::make_unique<EvenOddAccumulator>(*this); }

}  // namespace

std::unique_ptr<Emitter> make_ptx_emitter() { return std::make_unique<PtxEmitter>(); }

}  // namespace secant::codegen
