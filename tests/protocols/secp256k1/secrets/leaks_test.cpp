// On the CPU: no branch or address depends on a secret, and no copy of one is left in the process.
#include <bit>
#include <cstring>

#include "device/cpu/warp.hpp"
#include "protocols/secp256k1/secrets/operations.hpp"
#include "support/context_test.hpp"
#include "support/process.hpp"
#include "support/residue.hpp"

namespace secant::test {
namespace {

using CpuLeaks = ContextTest;

TEST_P(CpuLeaks, ValgrindFindsOnlyThePlantedOne) {
    SKIP_UNLESS(shell("command -v valgrind").status == 0, "valgrind is not installed");
    const std::string arithmetic = context.device().driver;
    const Outcome outcome = shell(valgrind_for(arithmetic) + quote(built_file("test-bin/undefined_secrets")));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    std::string expected = (arithmetic.starts_with("x86-64") ? "x86-64 mulx/adx" : arithmetic) + "\n";
    for (const SecretOperation& operation : secret_operations(context, 1))
        expected += operation.name + std::string(": clean\n");
    EXPECT_EQ(outcome.out, expected + "planted leak: leaks\n") << outcome.err;
}

TEST_P(CpuLeaks, OnlyThePlantedOneLeavesACopyInMemory) {
    constexpr size_t count = device::cpu::least_warp_lanes;
    std::vector<SecretOperation> operations = secret_operations(context, count);
    operations.push_back(planted_leak(context, count));
    for (const SecretOperation& operation : operations) {
        // The test itself keeps only complements: of the secret as it is, as limbs, and as the words of SHA-256.
        const Blob complement = random_bytes(random, 32);
        std::array<uint64_t, 12> hidden{};
        for (size_t i = 0; i < 4; ++i) {
            std::memcpy(&hidden[i], &complement[8 * i], 8);
            hidden[4 + i] = __builtin_bswap64(hidden[i]);
            hidden[8 + i] = std::rotl(hidden[4 + i], 32);
        }
        Secrets secrets(count, Bytes<32>{1});
        for (size_t i = 0; i < 32; ++i) *static_cast<volatile uint8_t*>(&secrets[0][i]) = ~complement[i];
        run_deep([&] { operation.run(secrets); });
        explicit_bzero(secrets.data(), 32);
        EXPECT_EQ(memory_holds(hidden), &operation == &operations.back()) << operation.name;
    }
}

INSTANTIATE_TEST_SUITE_P(On, CpuLeaks, testing::ValuesIn(cpu_backends()),
                         [](const auto& test) { return identifier(test.param); });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(CpuLeaks);

}  // namespace
}  // namespace secant::test
