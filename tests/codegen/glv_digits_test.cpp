#include "codegen/glv_digits.hpp"

#include <gtest/gtest.h>

#include <complex>
#include <numbers>

namespace secant::test {
namespace {

using Complex = std::complex<double>;

const Complex lambda = std::polar(1.0, 2 * std::numbers::pi / 3);

Complex unit(unsigned number) {
    return std::pow(lambda, static_cast<int>(number / 2)) * (number % 2 == 0 ? 1.0 : -1.0);
}

TEST(GlvDigits, NameForEachResidueAPointOfTheTableThatIsCongruentToIt) {
    const codegen::GlvDigits digits = codegen::glv_digits();
    std::vector<Complex> table{0, 1, 2};
    Complex step = 1;
    for (unsigned turns = digits.turns; table.size() <= codegen::GlvDigits::multiples; turns >>= 3)
        table.push_back(table.back() + (step *= unit(turns & 7)));
    EXPECT_LT(std::abs(step - 1.0), 1e-9);

    for (int residue = 0; residue < 64; ++residue) {
        const int digit = digits.of_residue.at(residue), a = (digit >> 8 & 15) - 8, b = (digit >> 12) - 8;
        EXPECT_EQ((a & 7) + 8 * (b & 7), residue);
        EXPECT_LT(std::abs(unit(digit & 7) * table.at(digit >> 3 & 31) - (1.0 * a + 1.0 * b * lambda)), 1e-9)
            << residue;
        if (std::abs(a) > 5 || std::abs(b) > 5) ADD_FAILURE() << "a carry could be more than 1 for " << residue;
    }
}

}  // namespace
}  // namespace secant::test
