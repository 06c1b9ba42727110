// Curves as the library's own operations get them: built in or from a file.
#include "runtime/kernel_cache.hpp"

#include "codegen/catalog.hpp"
#include "codegen/user/fixture.hpp"
#include "codegen/user/group_oracle.hpp"
#include "ec/fixed_base.hpp"

namespace secant::test {
namespace {

using CurveModules = testing::TestWithParam<std::string>;

TEST_P(CurveModules, AreCompiledOnceForEachCurveAndGroup) {
    constexpr runtime::Family family{"ec/fixed_base_table.h", false, {}};
    Rig rig(GetParam());
    runtime::KernelCache& cache = rig.runtime.kernels;
    for (const auto& [name, group] :
         {std::pair("toy_even", codegen::Group::g1), std::pair("toy_g2", codegen::Group::g2)}) {
        const GroupOracle oracle(files.at(name), group == codegen::Group::g2);
        const codegen::NamedCurve curve{codegen::parse_curve(files.at(name), name), false, name};
        const device::Module& module = cache.module(family, curve, group);
        EXPECT_EQ(&cache.module(family, codegen::NamedCurve(curve), group), &module);

        const auto table =
            ec::build_fixed_base_table(rig.runtime, module, {8 * oracle.degree, bits_of(oracle.r)}, {3, 3});
        std::vector<Big> expected;
        for (const int k : {1, 2, 3, 4, 8, 16, 24, 32}) {
            const std::array<Pair, 2> point = oracle.times(k, oracle.generator).value();
            for (const Pair& coordinate : point)
                for (size_t i = 0; i < oracle.degree; ++i) expected.push_back(mod(coordinate[i] << 64, oracle.p));
        }
        EXPECT_EQ(unpack(rig.download(table.memory.at()), 8), expected) << name;
    }
    EXPECT_THROW(cache.module(family, *codegen::open_curve("p256"), codegen::Group::g2), std::invalid_argument);
}

ON_EVERY_BACKEND(CurveModules);

}  // namespace
}  // namespace secant::test
