// The pairing of a curve file, compiled at run time for every device.
#include <gmock/gmock.h>

#include "ec/group_oracle.hpp"
#include "pairing/pairing.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using PairingKernels = testing::TestWithParam<std::string>;

TEST_P(PairingKernels, AreBilinearOnABnCurveWithANegativeParameter) {
    const GroupOracle g1("toy_bn"), g2("toy_bn", Group::g2);
    Rig rig(GetParam());
    const pairing::Pairing pairing(rig.runtime, codegen::open_curve(g1.path), g2.multiple(7, Form::montgomery));
    Random random(1);
    Blob p, q;
    pairing::Products products;
    std::vector<int> expected;
    for (size_t i = 0; i < 70; ++i) {
        const Big a = 7 * skewed_below(random, g1.r), b = skewed_below(random, g1.r);
        p = p + g1.multiple(a, Form::montgomery) + g1.multiple(a / 7 * b + i % 2, Form::montgomery);
        q = q + g2.multiple(b, Form::montgomery);
        products.partners.insert(products.partners.end(), {pairing::with_unprepared(i), pairing::against(0)});
        products.ends.push_back(2 * i + 2);
        expected.push_back(i % 2 == 0 ? SECANT_VALID : SECANT_INVALID);
    }
    products.g1 = p;
    products.unprepared = q;
    runtime::Execution execution(rig.runtime);
    runtime::Placement placement(execution, runtime::Placement::Rule::on_device);
    std::vector<int> found;
    for (const secant_verdict verdict : pairing.are_one(placement, products)) found.push_back(verdict.code);
    EXPECT_EQ(found, expected);
}

INSTANTIATE_TEST_SUITE_P(On, PairingKernels, testing::ValuesIn(backends()),
                         [](const auto& test) { return identifier(test.param); });

TEST(PairingParameters, ThatAreWrongAreRefusedWithTheReason) {
    const std::string good = read_file(GroupOracle("toy_bn").path);
    const auto parsing = [&](const std::string& from, const std::string& to) {
        return [text = std::string(good).replace(good.find(from), from.size(), to)] {
            codegen::parse_curve(text, "toy.toml");
        };
    };
    const auto refused = [](const char* cause) {
        return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause));
    };
    EXPECT_THAT(parsing("pairing_x = \"-", "pairing_x = \""), refused("neither a BN curve nor a BLS12 curve"));
    EXPECT_THAT(parsing("pairing_xi1 = \"-3", "pairing_xi1 = \"0"), refused("neither a square nor a cube"));
    EXPECT_THAT(parsing("pairing_xi1 = \"-3", "pairing_xi1 = \"3"), refused("b times or over"));
    EXPECT_THAT(parsing("pairing_xi0", "# pairing_xi0"), refused("'pairing_xi0' is missing"));
    EXPECT_THAT([&] { codegen::parse_curve(good.substr(0, good.find("pairing_x")), "toy.toml").required_pairing(); },
                refused("has no pairing"));
}

}  // namespace
}  // namespace secant::test
