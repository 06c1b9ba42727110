// secant bench --peer, with Secant's own drop-ins as the peers.
#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

std::string peer(const std::string& library) { return " --peer " + quote(built_file("lib/" + library)); }

size_t rows_with_a_peer(const std::string& arguments) {
    const Outcome outcome = command("bench --device cpu --json --samples 1 " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json results = nlohmann::json::parse(outcome.out).at("results");
    return std::ranges::count_if(
        results, [](const nlohmann::json& row) { return row.contains("peer") && !row["peer"].is_null(); });
}

TEST(BenchPeer, ChoosesItsJobsByTheLibrarysInterface) {
    EXPECT_EQ(rows_with_a_peer("--size 101" + peer("libufsecp.so")), 12);
    EXPECT_EQ(rows_with_a_peer("--size 8" + peer("librapidsnark.so")), 2);
    expect_refused("bench" + peer("libsecant.so"), "", "has no interface that a job can time");
    expect_refused("bench ntt" + peer("libckzg.so"), "", "has no interface that these jobs can time");
    expect_refused("bench ckzg-cells", "", "ckzg-cells needs --peer");
}

TEST(BenchPeer, TimesCkzg) {
    SKIP_UNLESS(exists(mainnet_setup()), "the mainnet setup is missing");
    // The two other jobs take 64 blobs, and so half a minute.
    EXPECT_EQ(rows_with_a_peer("ckzg-commit ckzg-cells ckzg-recover ckzg-verify-point --setup " +
                               quote(mainnet_setup()) + peer("libckzg.so")),
              4);
}

}  // namespace
}  // namespace secant::test
