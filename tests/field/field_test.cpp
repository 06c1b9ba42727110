#include "field/field_kernels.kernels.hpp"
#include "support/field_oracle.hpp"
#include "support/rig.hpp"
#include "test_fields.hpp"

namespace secant::test {
namespace {

class FieldTest : public testing::TestWithParam<std::tuple<std::string, ModuleCase>> {
protected:
    Rig rig{std::get<0>(GetParam())};
    const device::ModuleImage& image = *std::get<1>(GetParam()).image;
    const Big p = big(std::get<1>(GetParam()).description);
    const size_t size = element_bytes(p);
    Random random{1};

    std::vector<Big> operate(const std::vector<Big>& operands) {
        const auto count = static_cast<uint32_t>(operands.size() / 5);
        const device::Pointer results = rig.output(size * 14 * count);
        rig.run(image, kernels::field_operations, count, results, rig.upload(pack(operands, size)), count);
        return unpack(rig.download(results), size);
    }

    FieldOracle make_oracle() {
        const Big one = operate({0, 0, 0, 0, 0})[10];
        EXPECT_TRUE(one == 1 || one == mod(Big(1) << 8 * size, p));
        return {p, one};
    }
};

TEST_P(FieldTest, MatchesGmpOnCarryHeavyValues) {
    constexpr size_t count = 5000, with_roots = 128;
    const FieldOracle oracle = make_oracle();
    std::vector<Big> operands;
    for (size_t i = 0; i < count; ++i) {
        std::ranges::copy(oracle.operands(random), std::back_inserter(operands));
        operands.push_back(i < 3 ? Big(p - 1 + i) : skewed_below(random, Big(1) << 8 * size));
    }
    const std::vector<Big> results = operate(operands);

    const std::array names{"add", "sub", "half", "mul", "sqr", "mul_add", "decode", "neg", "invert"};
    for (size_t i = 0; i < count; ++i) {
        const Big *in = &operands[5 * i], *out = &results[14 * i];
        for (size_t op = 0; op < names.size(); ++op)
            ASSERT_EQ(out[op], oracle.expected(names[op], in[0], in[1], in[2], in[3]))
                << names[op] << " of " << in[0] << ", " << in[1];
        ASSERT_EQ(out[9], oracle.expected("encode", in[4], 0, 0, 0)) << in[4];
        ASSERT_EQ(out[13], out[3]) << "mul_shifted of " << in[0] << ", " << in[1];

        const Big value = out[6];
        const bool is_square = i < with_roots && mpz_legendre(value.get_mpz_t(), p.get_mpz_t()) >= 0;
        ASSERT_EQ(out[12], is_square + 2 * (in[0] == in[1]) + 4 * (value % 2) + 8 * (2 * value > p) + 16 * (in[4] < p))
            << in[0];
        ASSERT_TRUE(!is_square || oracle.expected("sqr", out[11], 0, 0, 0) == in[0]) << "root of " << in[0];
    }

    constexpr uint32_t lanes = 5, each = 41;
    std::vector<Big> values(operands.begin(), operands.begin() + size_t{lanes} * each);
    for (Big& value : values) value = random() % 8 == 0 ? Big(0) : mod(value, p);
    const device::Pointer inverted = rig.upload(pack(values, size));
    rig.run(image, kernels::field_invert_all, lanes, inverted, rig.output(values.size() * size), lanes, each);
    for (Big& value : values) value = oracle.expected("invert", value, 0, 0, 0);
    EXPECT_EQ(unpack(rig.download(inverted), size), values) << "batch inversion, with zeros among the elements";
}

INSTANTIATE_TEST_SUITE_P(On, FieldTest, testing::Combine(testing::ValuesIn(backends()), testing::ValuesIn(test_fields)),
                         module_case_name);

}  // namespace
}  // namespace secant::test
