#include "codegen/ptx_interpreter.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <stdexcept>

namespace secant::test {
namespace {

using Values = std::vector<uint64_t>;

/// add, sub or mad, with their carry variants.
uint64_t carry_step(const std::string& opcode, const Values& x, std::optional<bool>& flag) {
    const uint64_t carry = opcode[3] == 'c' ? flag.value() : 0;
    const bool high = opcode.find(".hi") != std::string::npos;
    const uint64_t result = opcode.starts_with("add") ? x[0] + x[1] + carry
                            : opcode.starts_with("sub")
                                ? x[0] - x[1] - carry
                                : (high ? x[0] * x[1] >> 32 : x[0] * x[1] % (1ULL << 32)) + x[2] + carry;
    // PTX would keep an older carry, but a generator that relies on one has made a mistake.
    flag = opcode.find(".cc") != std::string::npos ? std::optional(result >> 32 != 0) : std::nullopt;
    return static_cast<uint32_t>(result);
}

uint64_t evaluate(const std::string& opcode, const Values& x, std::optional<bool>& flag) {
    if (opcode == "add.u32") return static_cast<uint32_t>(x[0] + x[1]);
    if (opcode == "not.b32") return static_cast<uint32_t>(~x[0]);
    if (opcode.starts_with("add") || opcode.starts_with("sub") || opcode.starts_with("mad"))
        return carry_step(opcode, x, flag);
    if (opcode == "mov.b32") return x[0];
    if (opcode == "and.b32") return x[0] & x[1];
    if (opcode == "mul.lo.u32") return static_cast<uint32_t>(x[0] * x[1]);
    if (opcode == "mul.wide.u32") return x[0] * x[1];
    if (opcode == "shf.r.clamp.b32") return static_cast<uint32_t>((x[1] << 32 | x[0]) >> x[2]);
    if (opcode == "slct.b32.s32") return x[2] >> 31 == 0 ? x[0] : x[1];
    throw std::invalid_argument("unknown instruction " + opcode);
}

}  // namespace

PtxInterpreter::PtxInterpreter(const std::string& body) {
    std::istringstream lines(body);
    for (std::string line; std::getline(lines, line);) {
        for (size_t at = 0; (at = line.find(".limb[", at + 1)) != std::string::npos;) {
            if (line[at - 1] == 'r')
                ++outputs_;
            else
                inputs_.emplace_back(line[at - 1] - 'a', std::stoul(line.substr(at + 6, 4)));
        }
        const size_t end = line.find(";\\n");
        if (end == std::string::npos || line.find(".reg") != std::string::npos) continue;
        line.resize(end);
        std::ranges::replace_if(
            line, [](char c) { return c == '"' || c == ',' || c == '{' || c == '}'; }, ' ');
        std::istringstream words(line);
        Instruction& instruction = program_.emplace_back();
        words >> instruction.opcode;
        for (std::string word; words >> word;) instruction.operands.push_back(operand(word));
    }
}

PtxInterpreter::Operand PtxInterpreter::operand(const std::string& text) {
    if (text.starts_with("0x")) return {std::stoul(text, nullptr, 16), true};
    return {slots_.try_emplace(text, slots_.size()).first->second, false};
}

std::vector<uint32_t> PtxInterpreter::run(const std::vector<std::vector<uint32_t>>& operands) const {
    std::vector<std::optional<uint64_t>> registers(slots_.size());
    const auto numbered = [&](size_t number) -> auto& { return registers[slots_.at("%" + std::to_string(number))]; };
    for (size_t i = 0; i < inputs_.size(); ++i) numbered(outputs_ + i) = operands[inputs_[i].first][inputs_[i].second];

    std::optional<bool> flag;
    Values x;
    for (const auto& [opcode, places] : program_) {
        const bool unpacks = opcode == "mov.b64";
        x.clear();
        for (size_t i = unpacks ? 2 : 1; i < places.size(); ++i)
            x.push_back(places[i].immediate ? places[i].slot : registers[places[i].slot].value());
        registers[places[0].slot] = unpacks ? static_cast<uint32_t>(x[0]) : evaluate(opcode, x, flag);
        if (unpacks) registers[places[1].slot] = x[0] >> 32;
    }
    std::vector<uint32_t> result(outputs_);
    for (size_t i = 0; i < outputs_; ++i) result[i] = static_cast<uint32_t>(numbered(i).value());
    return result;
}

size_t PtxInterpreter::wide_multiplies() const {
    return static_cast<size_t>(std::ranges::count_if(program_, [](const Instruction& instruction) {
        return instruction.opcode.find(".hi") != std::string::npos || instruction.opcode == "mul.wide.u32";
    }));
}

}  // namespace secant::test
