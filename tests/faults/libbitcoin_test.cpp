// libbitcoin's header on a GPU that fails. Each case runs in a child, which has a context of its own.
#include <gmock/gmock.h>

#include <future>

#include "compat/ufsecp/libbitcoin_rows.hpp"
#include "faults/simulation.hpp"

namespace secant::test {
namespace {

using ufsecp::lbtc::gpu_available;

class LibbitcoinFault : public testing::Test {
protected:
    LibbitcoinFault() {
        GTEST_FLAG_SET(death_test_style, "threadsafe");
        ecdsa.damage(4);
    }

    /// The child must find that `holds`, and print just one line, which matches `report`.
    static void expect_in_child(const char* device, const std::function<bool()>& holds, const std::string& report) {
        const auto child = [&] {
            setenv("SECANT_DEVICE", device, 1);
            secant_simulation_limit({.memory = 8 << 20});  // which keeps the table quick to make
            secant_simulation_forget(1);
            _exit(holds() ? 0 : 1);
        };
        EXPECT_EXIT(child(), testing::ExitedWithCode(0), "^libufsecp: [^\n]*" + report + "[^\n]*\n$");
    }

    [[nodiscard]] bool are_answered() const { return ecdsa.are_answered() && schnorr.are_answered(); }

    LibbitcoinRows ecdsa{EcdsaSamples(Context("cpu", 1 << 20), 20, 1)},
        schnorr{SchnorrSamples(Context("cpu", 1 << 20), 20, 1)};
};

TEST_F(LibbitcoinFault, IsRedoneOnTheCpuEvenIfTheGpuWasNamed) {
    for (const char* device : {"", "cuda"})
        expect_in_child(
            device,
            [&] {
                if (!are_answered() || !gpu_available()) return false;
                secant_simulation_arm(Fault::lasting);
                return are_answered() && !gpu_available();
            },
            "the CPU takes over");
}

TEST_F(LibbitcoinFault, IsRedoneForEveryThreadThatMeetsIt) {
    // Threads need more memory, so a broken GPU may seem full too.
    expect_in_child(
        "",
        [&] {
            if (!gpu_available()) return false;
            secant_simulation_arm(Fault::lasting);
            std::vector<std::future<bool>> calls;
            for (int i = 0; i < 4; ++i) calls.push_back(std::async(std::launch::async, [&] { return are_answered(); }));
            return std::ranges::all_of(calls, &std::future<bool>::get);
        },
        "an injected fault(.*no memory|.*takes over)?");
}

TEST_F(LibbitcoinFault, AGpuThatIsBrokenOrMissingFromTheStartIsNotAvailable) {
    expect_in_child(
        "",
        [&] {
            secant_simulation_arm(Fault::lasting);
            return !gpu_available() && are_answered();
        },
        "the CPU takes over");
    expect_in_child(
        "cuda:9", [&] { return are_answered() && !gpu_available(); }, "cuda:9 cannot be used");
}

TEST_F(LibbitcoinFault, AValidSignatureThatTheGpuRejectsBlamesNoBlock) {
    for (const auto& [kernel, rows] : {std::pair{"verify_ecdsa", &ecdsa}, {"verify_schnorr", &schnorr}})
        expect_in_child(
            "",
            [name = kernel, batch = rows] {
                if (!gpu_available() || !batch->are_answered()) return false;
                secant_simulation_miscompute(name, 7, SECANT_VALID ^ SECANT_INVALID);
                return batch->are_answered() && !gpu_available();
            },
            "it rejected a valid signature");
}

TEST_F(LibbitcoinFault, AFullGpuIsUsedAgainOnceItHasMemory) {
    expect_in_child(
        "",
        [&] {
            secant_simulation_limit({.memory = 0});
            if (!are_answered() || gpu_available()) return false;
            secant_simulation_limit({.memory = 8 << 20});
            const size_t objects = secant_simulation_state().objects;
            return are_answered() && secant_simulation_state().objects > objects && gpu_available();
        },
        "while the device has no memory");
}

}  // namespace
}  // namespace secant::test
