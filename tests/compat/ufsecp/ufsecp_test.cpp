#include <gmock/gmock.h>
#include <openssl/sha.h>

#include "compat/ufsecp/backends.hpp"
#include "protocols/secp256k1/oracle.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "ufsecp/ufsecp_gpu.h"

namespace secant::test {
namespace {

const std::string library = quote(built_file("lib/libufsecp.so"));

using Ufsecp = testing::TestWithParam<std::string>;

TEST_P(Ufsecp, PassesTheConformanceDriver) {
    const auto driver = shared_file("tools/conform/ufsecp.py");
    SKIP_UNLESS(exists(driver), "the conformance driver is missing");
    const Outcome outcome =
        shell("python3 -B " + quote(driver) + " " + library + " " + std::to_string(ufsecp_backend(GetParam())) + " " +
              quote(shared_file("vectors/secp256k1")));
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, testing::HasSubstr(" passed, 0 failed"));
}

TEST_P(Ufsecp, HashesMerklePairs) {
    ufsecp_gpu_ctx* ctx = nullptr;
    ASSERT_EQ(ufsecp_gpu_ctx_create(&ctx, ufsecp_backend(GetParam()), 0), UFSECP_OK);
    const std::unique_ptr<ufsecp_gpu_ctx, void (*)(ufsecp_gpu_ctx*)> owner(ctx, ufsecp_gpu_ctx_destroy);
    constexpr size_t count = (1 << 16) + 3;  // more than are joined at once
    Random random(1);
    const Blob left = random_bytes(random, 32 * count), right = random_bytes(random, 32 * count);
    Blob hashes(32 * count), expected(32 * count), pair(64);
    for (size_t at = 0; at < expected.size(); at += 32) {
        std::copy_n(&right[at], 32, std::copy_n(&left[at], 32, pair.begin()));
        SHA256(SHA256(pair.data(), 64, &expected[at]), 32, &expected[at]);
    }
    EXPECT_EQ(ufsecp_gpu_merkle_pair_hash(ctx, left.data(), right.data(), count, hashes.data()), UFSECP_OK);
    EXPECT_TRUE(hashes == expected);

    EXPECT_EQ(ufsecp_gpu_merkle_pair_hash(nullptr, left.data(), right.data(), 1, hashes.data()), UFSECP_ERR_NULL_ARG);
    EXPECT_EQ(ufsecp_gpu_merkle_pair_hash(ctx, nullptr, nullptr, 0, nullptr), UFSECP_OK);
    EXPECT_EQ(ufsecp_gpu_merkle_pair_hash(ctx, left.data(), right.data(), (1 << 26) + 1, hashes.data()),
              UFSECP_ERR_BAD_INPUT);
    EXPECT_TRUE(hashes == expected);
    EXPECT_EQ(ufsecp_gpu_merkle_pair_hash(ctx, left.data(), nullptr, count, hashes.data()), UFSECP_ERR_NULL_ARG);
    EXPECT_TRUE(hashes == Blob(32 * count));
}

TEST_P(Ufsecp, SeveralSpendKeysGiveWhatEachGivesAlone) {
    ufsecp_gpu_ctx* ctx = nullptr;
    ASSERT_EQ(ufsecp_gpu_ctx_create(&ctx, ufsecp_backend(GetParam()), 0), UFSECP_OK);
    const auto times_generator = [&](int scalar) {
        Blob key(33);
        EXPECT_EQ(ufsecp_gpu_generator_mul_batch(ctx, bytes32(scalar).data(), 1, key.data()), UFSECP_OK);
        return key;
    };
    const Blob secret = bytes32(77), off_curve = Blob{2} + bytes32(5);
    const Blob tweaks = times_generator(3) + off_curve + times_generator(4);
    Blob spend_keys = off_curve;
    for (int i = 1; i < 19; ++i) spend_keys = std::move(spend_keys) + times_generator(i);
    std::vector<uint64_t> all(size_t{3} * 19, 1), alone(3);
    const auto scan = [&](const Blob& key, size_t spends, size_t count) {
        return ufsecp_gpu_bip352_scan_batch_multispend(ctx, key.data(), spend_keys.data(), spends, tweaks.data(), count,
                                                       all.data());
    };
    EXPECT_EQ(scan(secret, 0, 3), UFSECP_OK);
    EXPECT_EQ(scan(secret, 19, 0), UFSECP_OK);
    EXPECT_EQ(scan(secret, 1 << 14, 1 << 14), UFSECP_ERR_BAD_INPUT);
    EXPECT_EQ(scan(secret, 4, size_t{1} << 62), UFSECP_ERR_BAD_INPUT);
    EXPECT_THAT(all, testing::Each(1));

    ASSERT_EQ(scan(secret, 19, 3), UFSECP_OK);
    for (size_t spend = 0; spend < 19; ++spend) {
        ASSERT_EQ(
            ufsecp_gpu_bip352_scan_batch(ctx, secret.data(), &spend_keys[33 * spend], tweaks.data(), 3, alone.data()),
            UFSECP_OK);
        EXPECT_THAT(alone, testing::ElementsAre(all[spend], all[19 + spend], all[38 + spend]));
    }
    EXPECT_EQ(std::ranges::count(all, 0), 19 + 2);
    EXPECT_EQ(scan(Blob(32), 19, 3), UFSECP_ERR_BAD_KEY);
    EXPECT_THAT(all, testing::Each(0));
    spend_keys[33] = 4;
    EXPECT_EQ(scan(secret, 19, 3), UFSECP_ERR_BAD_INPUT);
    ufsecp_gpu_ctx_destroy(ctx);
}

INSTANTIATE_TEST_SUITE_P(On, Ufsecp, testing::ValuesIn(first_devices()),
                         [](const auto& test) { return identifier(test.param); });

TEST(UfsecpLibrary, ExportsJustWhatItsHeadersDeclare) {
    const Outcome declared =
        shell("cat '" UFSECP_HEADERS "'/*.h* | grep '^UFSECP_API' | grep -o 'ufsecp_[a-z0-9_]*(' | tr -d '(' | sort");
    EXPECT_EQ(std::ranges::count(declared.out, '\n'), 4 + 11 + 13 + 17 + 3 + 3);
    EXPECT_EQ(shell("nm --dynamic --defined-only --just-symbols " + library + " | sort").out, declared.out);
    EXPECT_THAT(shell("objdump -p " + library).out, testing::ContainsRegex("SONAME +libufsecp\\.so\\.4\n"));
}

TEST(UfsecpLibrary, ServesAStrictCProgramThatPkgConfigBuilds) {
    const TemporaryFolder folder;
    const std::string source = folder.write("program.c", R"(
        #include <stdio.h>
        #include <ufsecp/ufsecp_gpu.h>
        int main(void) {
            ufsecp_gpu_ctx* ctx;
            uint8_t secret[32] = {0}, key[33], hash[20];
            secret[31] = 1;
            if (ufsecp_gpu_ctx_create(&ctx, UFSECP_GPU_BACKEND_CPU, 0) || ufsecp_gpu_generator_mul_batch(ctx, secret, 1, key) ||
                ufsecp_gpu_hash160_pubkey_batch(ctx, key, 1, hash))
                return 1;
            for (int i = 0; i < 20; ++i) printf("%02x", hash[i]);
            printf(" %d", (int)sizeof(ufsecp_gpu_device_info_t));
            ufsecp_gpu_ctx_destroy(ctx);
            return 0;
        })");
    const std::string program = quote(folder.path / "program");
    const Outcome outcome =
        shell("cc -std=c99 -pedantic-errors " + source + " -o " + program +
              " $(PKG_CONFIG_PATH=" + quote(built_file("lib/pkgconfig")) +
              " pkg-config --cflags --libs ufsecp) && LD_LIBRARY_PATH=" + quote(built_file("lib")) + " " + program);
    EXPECT_EQ(outcome.out, "751e76e8199196d454941c45d1b3a323f1433bd6 160") << outcome.err;
}

TEST(UfsecpLibrary, TakesOnlyAnAbsoluteShaderPathThatNeverClimbs) {
    for (const char* path : {static_cast<const char*>(nullptr), ""})
        EXPECT_EQ(ufsecp_gpu_set_metal_shader_path(path), UFSECP_ERR_NULL_ARG);
    for (const char* path : {"shaders", "./shaders", "..", "/..", "/opt/../shaders", "/opt/.."})
        EXPECT_EQ(ufsecp_gpu_set_metal_shader_path(path), UFSECP_ERR_BAD_INPUT) << path;
    for (const char* path : {"/", "/opt/shaders/", "/opt/..shaders", "/opt/shaders.."})
        EXPECT_EQ(ufsecp_gpu_set_metal_shader_path(path), UFSECP_OK) << path;
}

TEST(UfsecpLibrary, ScanPlansAddUpToTheirKeys) {
    const Big n = secp256k1().r, lambda = big("0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72");
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Big key = 1 + skewed_below(random, n - 1);
        Bytes<UFSECP_BIP352_SCAN_PLAN_BYTES> plan{};
        ASSERT_EQ(ufsecp_bip352_prepare_scan_plan(bytes32(key).data(), plan.data()), UFSECP_OK);
        std::array<Big, 2> parts{};
        for (size_t at = 260; at-- > 0;) parts[at / 130] = 2 * parts[at / 130] + static_cast<int8_t>(plan[at]);
        ASSERT_EQ(mod((1 - 2 * plan[260]) * (parts[0] + (1 - 2 * plan[261]) * lambda * parts[1]), n), key);
    }
}

}  // namespace
}  // namespace secant::test
