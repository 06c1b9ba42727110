#include "codegen/power_chain.hpp"

#include <algorithm>
#include <map>
#include <string>

namespace secant::codegen {
namespace {

struct Chain {
    std::vector<PowerStep> steps;
    std::map<std::string, size_t> dictionary{{"1", 1}};  ///< odd exponents in binary, and the values that hold them

    size_t append(PowerStep step) {
        steps.push_back(step);
        return steps.size() + 1;
    }

    size_t cost() const {
        size_t products = steps.size();
        for (const PowerStep& step : steps) products += step.squarings;
        return products;
    }

    /// Goes through the exponent from the top, each time taking the longest entry of the dictionary that fits.
    void spell(const std::string& bits) {
        size_t value = 0, done = 0;
        for (size_t at = 0; (at = bits.find('1', done)) != std::string::npos;) {
            size_t length = bits.size() - at;
            while (!dictionary.contains(bits.substr(at, length))) --length;
            const size_t entry = dictionary.at(bits.substr(at, length));
            value = done == 0 ? entry : append({value, at + length - done, entry});
            done = at + length;
        }
        if (done != bits.size() || value != steps.size() + 1) append({value, bits.size() - done, 0});
    }
};

std::string binary(const Number& value) {
    std::string bits;
    for (unsigned bit = bit_length(value); bit-- > 0;) bits += bit_test(value, bit) ? '1' : '0';
    return bits;
}

Chain with_windows(const std::string& bits, unsigned width) {
    Chain chain;
    size_t previous = 1;
    const size_t square = width > 1 ? chain.append({1, 0, 1}) : 0;
    for (unsigned odd = 3; odd < 1U << width; odd += 2)
        previous = chain.dictionary[binary(odd)] = chain.append({previous, 0, square});
    chain.spell(bits);
    return chain;
}

Chain with_runs(const std::string& bits) {
    Chain chain;
    size_t previous = 1;
    for (size_t run = 2; run <= std::min(bits.find('0'), bits.size()); run *= 2)
        previous = chain.dictionary[std::string(run, '1')] = chain.append({previous, run / 2, previous});
    chain.spell(bits);
    return chain;
}

}  // namespace

std::vector<PowerStep> power_chain(const Number& exponent) {
    // A wider window would save a few products on large fields, but its 16 entries would not stay in registers.
    constexpr unsigned widest = 4;
    const std::string bits = binary(exponent);
    std::vector<Chain> chains{with_runs(bits)};
    for (unsigned width = 1; width <= widest; ++width) chains.push_back(with_windows(bits, width));
    return std::ranges::min(chains, {}, &Chain::cost).steps;
}

}  // namespace secant::codegen
