#include "codegen/limbs/x86.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "codegen/limbs/portable.hpp"

namespace secant::codegen {
namespace {

// Limbs in one asm statement. Each must fit the 14 free registers even if the compiler gives one to every operand that
// may have one: when they do not fit, GCC's allocator can loop for ever.
constexpr size_t longest_chain = 7, chain_segment = 5, select_segment = 6;
constexpr size_t row_segment = 7, longest_row_in_registers = 4;

/// One asm statement, whose operands are referred to by name.
class Statement {
public:
    std::string updates(const Limb& limb) { return operand(outputs_, limb.name, "+&r", limb.name); }
    std::string writes(const Limb& limb) { return operand(outputs_, limb.name, "=&r", limb.name); }
    std::string reads(const std::string& expression, const char* constraint) {
        return operand(inputs_, "in" + std::to_string(inputs_.size()), constraint, expression);
    }
    template <class... Operands>
    void emit(std::string_view opcode, const Operands&... operands) {
        code_ += fmt::format("{} {}; ", opcode, fmt::join(std::vector<std::string>{operands...}, ", "));
    }
    std::string text() const {
        return fmt::format("    __asm__(\"{}\"\n        : {}\n        : {} : \"cc\");\n", code_,
                           fmt::join(outputs_, ", "), fmt::join(inputs_, ", "));
    }

private:
    static std::string operand(std::vector<std::string>& list, const std::string& name, const char* constraint,
                               const std::string& expression) {
        list.push_back(fmt::format("[{}] \"{}\"({})", name, constraint, expression));
        return "%[" + name + "]";
    }

    std::string code_;
    std::vector<std::string> outputs_, inputs_;
};

class X86Emitter final : public PortableEmitter {
public:
    X86Emitter() : PortableEmitter(64) {}

    Limb input(const std::string& expression, uint64_t max) override {
        Limb limb = PortableEmitter::input(expression, max);
        in_memory_[limb.name] = expression;
        return limb;
    }

    Limbs select(const Limb& sign, const Limbs& negative, const Limbs& otherwise) override {
        Limbs chosen;
        for (size_t first = 0; first < negative.size(); first += select_segment) {
            Statement s;
            const std::string tested = s.reads(text(sign), "r");
            s.emit("testq", tested, tested);
            for (size_t i = first; i < std::min(first + select_segment, negative.size()); ++i) {
                chosen.push_back(define(text(otherwise[i])));
                s.emit("cmovsq", s.reads(text(negative[i]), "rm"), s.updates(chosen.back()));
            }
            body += s.text();
        }
        return chosen;
    }

    Limbs row(const Limbs& sum, const Limbs& a, const Limb& b) override {
        Limbs result;
        Limb carry;
        for (size_t first = 0; first < a.size(); first += row_segment) {
            const size_t count = std::min(row_segment, a.size() - first);
            const Limbs addend = slice(sum, first, count), part_of_a = slice(a, first, count);
            const Limbs part = tail(addend, 0).empty() && carry.is(0) ? product(part_of_a, b)
                                                                      : add_product(addend, part_of_a, b, carry);
            place(result, first, part);
            carry = part.back();
        }
        return result;
    }

private:
    Limbs chain(bool subtracts, const Limbs& a, const Limbs& b) override {
        Limbs result;
        Limb carry;  // between segments, as 0 or −1
        const size_t segment = a.size() <= longest_chain ? longest_chain : chain_segment;
        for (size_t first = 0; first < a.size(); first += segment) {
            Statement s;
            const size_t end = std::min(first + segment, a.size());
            if (first != 0) s.emit("btq", "$0", s.reads(carry.name, "r"));
            for (size_t i = first; i < end; ++i) {
                result.push_back(define(text(a[i])));
                const char* opcode = i == 0 ? (subtracts ? "subq" : "addq") : (subtracts ? "sbbq" : "adcq");
                s.emit(opcode, addend(s, b, i), s.updates(result.back()));
            }
            if (end != a.size()) {
                carry = define("0");
                s.emit("sbbq", "$0", s.updates(carry));
            }
            body += s.text();
        }
        return result;
    }

    /// a·b, in one carry chain.
    Limbs product(const Limbs& a, const Limb& b) {
        Statement s;
        s.reads(text(b), "d");
        const std::string low = s.writes(undefined());
        Limbs result{undefined()};
        std::string previous = s.writes(result.back());
        for (size_t i = 0; i < a.size(); ++i) {
            result.push_back(undefined());
            const std::string high = s.writes(result.back());
            s.emit("mulxq", factor(s, a, i), i == 0 ? previous : low, high);
            if (i != 0) s.emit(i == 1 ? "addq" : "adcq", low, previous);
            previous = high;
        }
        if (a.size() > 1) s.emit("adcq", "$0", previous);
        body += s.text();
        return result;
    }

    /// sum + a·b + carry. The low halves of the products run along the overflow flag, the high ones along the carry
    /// flag.
    Limbs add_product(const Limbs& sum, const Limbs& a, const Limb& b, const Limb& carry) {
        Statement s;
        s.reads(text(b), "d");
        const Limb top = carry.is(0) ? undefined() : define(carry.name);
        const std::string low = s.writes(undefined()), high = carry.is(0) ? s.writes(top) : s.updates(top);
        s.emit("xorq", low, low);
        Limbs result;
        for (size_t i = 0; i < a.size(); ++i) {
            result.push_back(define(text(sum[i])));
            const std::string limb = s.updates(result.back());
            if (i != 0 || !carry.is(0)) s.emit("adcxq", high, limb);
            s.emit("mulxq", factor(s, a, i), low, high);
            s.emit("adoxq", low, limb);
        }
        s.emit("movq", "$0", low);
        s.emit("adcxq", low, high);
        s.emit("adoxq", low, high);
        body += s.text();
        result.push_back(top);
        return result;
    }

    std::string factor(Statement& s, const Limbs& a, size_t i) {
        return a.size() <= longest_row_in_registers ? s.reads(text(a[i]), "rm") : from_memory(s, a[i]);
    }

    /// A long constant in registers would push the sum out of them.
    std::string addend(Statement& s, const Limbs& b, size_t i) {
        const bool is_long =
            b[i].is_constant() && b[i].max > INT32_MAX && tail(b, 0).size() > longest_row_in_registers + 1;
        return is_long ? from_memory(s, b[i]) : s.reads(text(b[i]), "rme");
    }

    std::string from_memory(Statement& s, const Limb& limb) {
        std::string& place = in_memory_[text(limb)];
        if (place.empty()) {
            place = variable().name;
            body += fmt::format("    {}const Limb {} = {};\n", limb.is_constant() ? "static " : "", place, text(limb));
        }
        return s.reads(place, "m");
    }

    Limb undefined() {
        Limb limb = variable();
        body += fmt::format("    Limb {};\n", limb.name);
        return limb;
    }

    std::map<std::string, std::string> in_memory_;  ///< for a limb's text, an lvalue that holds it
};

}  // namespace

std::unique_ptr<Emitter> make_x86_emitter() { return std::make_unique<X86Emitter>(); }

}  // namespace secant::codegen
