// Curves as the library's own operations get them: built in or from a file.
#include "curves/modules.hpp"

#include "algebra/fixed_base.hpp"
#include "curves/catalog.hpp"
#include "generator/fixture.hpp"
#include "generator/group_oracle.hpp"

namespace secant::test {
namespace {

TEST(Catalog, ScalarGeneratorsAreTheUsualOnes) {
    const std::map<std::string, int> usual{{"secp256k1", 7},  {"bls12-381", 7}, {"bn254", 5}, {"grumpkin", 3},
                                           {"bls12-377", 22}, {"pallas", 5},    {"vesta", 5}, {"p256", 7}};
    for (const auto& [name, generator] : usual)
        EXPECT_EQ(curves::open(name)->description.scalar_generator, generator) << name;
    EXPECT_EQ(codegen::parse_curve(files.at("bn254") + "scalar_generator = '7'", "halo2").scalar_generator, 7);
}

using CurveModules = testing::TestWithParam<std::string>;

TEST_P(CurveModules, AreCompiledOnceForEachCurveAndGroup) {
    constexpr curves::Family family{"algebra/fixed_base_table.h", false, {}};
    Rig rig(GetParam());
    curves::Modules modules(*rig.device);
    for (const auto& [name, group] :
         {std::pair("toy_even", curves::Group::g1), std::pair("toy_g2", curves::Group::g2)}) {
        const GroupOracle oracle(files.at(name), group == curves::Group::g2);
        const curves::Curve curve{"", codegen::parse_curve(files.at(name), name)};
        const device::Module& module = modules.get(family, curve, group);
        EXPECT_EQ(&modules.get(family, curves::Curve(curve), group), &module);

        const auto table =
            algebra::build_fixed_base_table(*rig.device, module, {8 * oracle.degree, bits_of(oracle.r)}, 3);
        std::vector<Big> expected;
        for (const int k : {1, 2, 3, 4, 8, 16, 24, 32}) {
            const std::array<Pair, 2> point = oracle.times(k, oracle.generator).value();
            for (const Pair& coordinate : point)
                for (size_t i = 0; i < oracle.degree; ++i) expected.push_back(mod(coordinate[i] << 64, oracle.p));
        }
        EXPECT_EQ(unpack(rig.download(table.points.at()), 8), expected) << name;
    }
    EXPECT_THROW(modules.get(family, *curves::open("p256"), curves::Group::g2), std::invalid_argument);
}

ON_EVERY_BACKEND(CurveModules);

}  // namespace
}  // namespace secant::test
