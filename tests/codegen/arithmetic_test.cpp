#include "codegen/arithmetic.hpp"

#include <gmock/gmock.h>

#include <cstring>

#include "codegen/power_chain.hpp"
#include "codegen/ptx_interpreter.hpp"
#include "support/field_oracle.hpp"

namespace secant::test {
namespace {

using codegen::Assembly;
using codegen::Language;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr codegen::Target ptx{Language::cuda, Assembly::ptx, 32};

codegen::Number to_number(const Big& n) { return codegen::parse_number(n.get_str()); }

/// The nearest prime from an odd `start` on, in steps of ±2.
Big prime_from(Big start, int step) {
    while (mpz_probab_prime_p(start.get_mpz_t(), 1) == 0) start += step;
    return start;
}

Big run_ptx(const PtxInterpreter& interpreter, const std::vector<Big>& x, size_t size) {
    std::vector<std::vector<uint32_t>> limbs(4, std::vector<uint32_t>(size / 4));
    for (size_t i = 0; i < 4; ++i) std::memcpy(limbs[i].data(), little_endian(x[i], size).data(), size);
    const std::vector<uint32_t> result = interpreter.run(limbs);
    return from_little_endian({reinterpret_cast<const uint8_t*>(result.data()), 4 * result.size()});
}

/// The first 16 trials have 0 or p − 1 for each operand.
void expect_right_complex_product(const Big& p, const FieldOracle& oracle, Random& random) {
    const std::optional<codegen::Operation> product = codegen::complex_product(codegen::Field(to_number(p)), ptx);
    const size_t size = element_bytes(p);
    ASSERT_EQ(product.has_value(), p < Big(1) << (8 * size - 2));
    if (!product) return;
    const PtxInterpreter interpreter(product->body);
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Big> x = oracle.operands(random);
        for (int i = 0; i < 4 && trial < 16; ++i) x[i] = (trial >> i & 1) * (p - 1);
        const Big real = oracle.expected("mul_add", x[0], x[2], mod(-x[1], p), x[3]);
        const Big imaginary = oracle.expected("mul_add", x[0], x[3], x[1], x[2]);
        ASSERT_EQ(run_ptx(interpreter, x, size), real + (imaginary << 8 * size)) << trial << " modulo " << p;
    }
}

void expect_right_ptx(const Big& p, Random& random) {
    const codegen::Field field(to_number(p));
    const size_t size = element_bytes(p);
    const FieldOracle oracle(p, field.folds ? Big(1) : mod(Big(1) << 8 * size, p));
    const Big unshift = field.folds ? Big(1) : inverse(Big(1) << 4 * size, p);
    for (const codegen::Operation& operation : codegen::field_operations(field, ptx)) {
        const PtxInterpreter interpreter(operation.body);
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Big> x = trial == 0 ? std::vector<Big>(4, p - 1) : oracle.operands(random);
            if (operation.name == "encode")
                x[0] = trial == 0 ? Big((Big(1) << 8 * size) - 1) : skewed_below(random, Big(1) << 8 * size);
            if (operation.name == "mul_shifted") x[2] = mod(x[1] * unshift, p);
            ASSERT_EQ(run_ptx(interpreter, x, size), operation.name == "shift"
                                                         ? mod(x[0] * unshift, p)
                                                         : oracle.expected(operation.name, x[0], x[1], x[2], x[3]))
                << operation.name << " of " << x[0] << ", " << x[1] << " modulo " << p;
        }
    }
    expect_right_complex_product(p, oracle, random);
}

TEST(PtxChains, MatchGmpForPrimesOfEveryShape) {
    Random random(1);
    for (const size_t storage : {64U, 128U, 192U, 256U, 384U, 768U}) {
        for (const size_t spare : {0U, 1U, 2U, 32U, 33U, 61U}) {
            const Big top = Big(1) << (storage - spare);
            expect_right_ptx(prime_from(top - 1, -2), random);
            expect_right_ptx(prime_from(top / 2 + 1, 2), random);
            expect_right_ptx(prime_from((top / 2 + skewed_below(random, top / 2)) | 1, -2), random);
        }
    }
}

TEST(PtxChains, MatchGmpOnBothSidesOfTheWidestGapThatFolds) {
    Random random(2);
    for (const size_t storage : {64U, 128U, 192U, 256U})
        for (const size_t gap_bits : {30U, 32U, 33U, 62U, 63U, 64U})
            for (const int step : {-2, 2})
                if (gap_bits < storage)
                    expect_right_ptx(prime_from((Big(1) << storage) - (Big(1) << gap_bits) + step / 2, step), random);
}

TEST(PtxChains, TakeNoMoreMultipliesThanTheAlgorithmsNeed) {
    const auto multiplies = [](const Big& p, const std::string& name) {
        const auto operations = codegen::field_operations(codegen::Field(to_number(p)), ptx);
        return PtxInterpreter(std::ranges::find(operations, name, &codegen::Operation::name)->body).wide_multiplies();
    };
    const Big secp256k1 = (Big(1) << 256) - (Big(1) << 32) - 977;
    const Big bn254 = big("0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47");
    EXPECT_LE(multiplies(secp256k1, "mul"), 64 + 10);
    EXPECT_LE(multiplies(secp256k1, "sqr"), 36 + 10);
    EXPECT_EQ(multiplies(bn254, "mul"), 64 + 64);
    EXPECT_EQ(multiplies(bn254, "sqr"), 36 + 64);
    EXPECT_EQ(multiplies(bn254, "mul_add"), 128 + 64);
    EXPECT_EQ(multiplies(bn254, "shift"), 32);
    EXPECT_EQ(multiplies(bn254, "mul_shifted"), 64 + 32);
    EXPECT_EQ(PtxInterpreter(codegen::complex_product(codegen::Field(to_number(bn254)), ptx)->body).wide_multiplies(),
              5 * 64);

    const auto operations = codegen::field_operations(codegen::Field(to_number(bn254)), ptx);
    const std::string product = std::ranges::find(operations, "mul", &codegen::Operation::name)->body;
    size_t low_multiplies = 0;
    for (size_t at = 0; (at = product.find("mul.lo", at + 1)) != std::string::npos;) ++low_multiplies;
    EXPECT_EQ(low_multiplies, 2);
}

TEST(Generator, RefusesWhatItCannotDoWithTheReason) {
    const auto refuses = [](const char* reason) { return ThrowsMessage<std::invalid_argument>(HasSubstr(reason)); };
    const auto generate = [](codegen::Target target) {
        return [=] { codegen::field_operations(codegen::Field(101), target); };
    };
    EXPECT_THAT(generate({Language::cuda, Assembly::ptx, 64}), refuses("32-bit limbs"));
    EXPECT_THAT(generate({Language::opencl, Assembly::ptx, 64}), refuses("32-bit limbs"));
    EXPECT_THAT(generate({Language::cpp, Assembly::ptx, 32}), refuses("not C++"));
    EXPECT_THAT(generate({Language::cpp, Assembly::x86, 32}), refuses("64-bit limbs"));
    EXPECT_THAT(generate({Language::opencl, Assembly::x86, 64}), refuses("needs C++"));
    EXPECT_THAT(generate({Language::cpp, Assembly::none, 16}), refuses("32 or 64"));

    const auto field = [](const Big& p) { return [=] { return codegen::Field(to_number(p)); }; };
    for (const int n : {-7, 0, 1, 2, 9, 561}) EXPECT_THAT(field(n), refuses("not an odd prime"));
    EXPECT_THAT(field(prime_from((Big(1) << 768) + 1, 2)), refuses("769 bits"));
}

TEST(PowerChain, ReachesItsExponent) {
    Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        const Big exponent = trial < 300 ? Big(trial) : skewed_below(random, Big(1) << 300);
        std::vector<Big> exponents{0, 1};
        for (const codegen::PowerStep& step : codegen::power_chain(to_number(exponent)))
            exponents.emplace_back(Big((exponents.at(step.from) << step.squarings) + exponents.at(step.times)));
        ASSERT_EQ(exponents.back(), exponent);
    }
}

}  // namespace
}  // namespace secant::test
