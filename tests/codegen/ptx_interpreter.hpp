// Interprets the PTX that the generator writes, so that its carry chains can be tested for any prime without a GPU.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace secant::test {

class PtxInterpreter {
public:
    /// From the body of a generated function.
    explicit PtxInterpreter(const std::string& body);

    /// `operands` holds the limbs of a, b, …. Throws on an unknown instruction, and on reading a register or carry that
    /// nothing wrote.
    [[nodiscard]] std::vector<uint32_t> run(const std::vector<std::vector<uint32_t>>& operands) const;

    [[nodiscard]] size_t wide_multiplies() const;

private:
    struct Operand {
        size_t slot;
        bool immediate;
    };
    struct Instruction {
        std::string opcode;
        std::vector<Operand> operands;
    };

    Operand operand(const std::string& text);

    std::vector<Instruction> program_;
    std::map<std::string, size_t> slots_;
    std::vector<std::pair<size_t, size_t>> inputs_;  ///< operand and limb
    size_t outputs_ = 0;
};

}  // namespace secant::test
