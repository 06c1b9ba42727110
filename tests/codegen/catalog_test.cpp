#include "codegen/catalog.hpp"

#include <gtest/gtest.h>

#include "codegen/user/files.hpp"

namespace secant::test {
namespace {

TEST(Catalog, ScalarGeneratorsAreTheUsualOnes) {
    const std::map<std::string, int> usual{{"secp256k1", 7},  {"bls12-381", 7}, {"bn254", 5}, {"grumpkin", 3},
                                           {"bls12-377", 22}, {"pallas", 5},    {"vesta", 5}, {"p256", 7}};
    for (const auto& [name, generator] : usual)
        EXPECT_EQ(codegen::open_curve(name)->scalar_generator, generator) << name;
    EXPECT_EQ(codegen::parse_curve(files.at("bn254") + "scalar_generator = '7'", "halo2").scalar_generator, 7);
}

}  // namespace
}  // namespace secant::test
