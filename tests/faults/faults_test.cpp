// Every operation of the audit, with each of its requests to the device failing in turn.
#include <gmock/gmock.h>

#include "audit/trial.hpp"
#include "device/at_exit.hpp"
#include "faults/simulation.hpp"
#include "support/environment.hpp"

namespace secant::test {
namespace {

using namespace cli::audit;

size_t faults() { return secant_simulation_state().faults; }

/// Whether `attempt` came to its end. If not, the fault must be the cause.
bool survives(Fault fault, const std::function<void()>& attempt) {
    const size_t before = faults();
    secant_simulation_arm(fault);
    const device::AtExit mend([] { secant_simulation_arm(Fault::none); });
    try {
        attempt();
        return true;
    } catch (const Error& error) {
        EXPECT_GT(faults(), before) << "an old fault came back: " << error.what();
        EXPECT_THAT(error.status(), testing::AnyOf(SECANT_DEVICE_FAILED, SECANT_OUT_OF_MEMORY)) << error.what();
        EXPECT_THAT(error.what(), testing::HasSubstr("an injected fault"));
        return false;
    }
}

/// Repeats `attempt` with a fault on a new path, until it has no new path. `afterwards` follows each fault.
void sweep(Fault fault, const std::function<void()>& attempt, const std::function<void()>& afterwards) {
    while (!testing::Test::HasFailure()) {
        const size_t before = faults();
        survives(fault, attempt);
        if (faults() == before) return;
        afterwards();
    }
}

class SabotagedTrial final : public Trial {
public:
    using Trial::Trial;

private:
    void check(const char* kind, size_t& passed, const Work& work, Operands operands, const Blob& expected) override {
        const auto attempt = [&] { EXPECT_TRUE(result_of(work, device, operands) == expected) << kind; };
        // A sound call would end the first use, with its tables and known answers, so none comes between these.
        sweep(Fault::lasting, attempt, [] {});
        sweep(Fault::passing, attempt, attempt);
        ++passed;
        secant_simulation_arm(Fault::lasting);  // for what the audit does between its checks
    }
};

class Faults : public testing::TestWithParam<size_t> {
protected:
    const Operation operation = all_operations().at(GetParam());
    const std::string curve = operation.scope == Scope::secp256k1 ? "secp256k1" : "bls12-381";
    const Context cpu{"cpu"};
};

TEST_P(Faults, GiveTheRightAnswerOrAnErrorAndLeakNothing) {
    // KZG has the most paths, and each costs seconds.
    secant_simulation_forget(operation.name == "kzg" && std::getenv("SECANT_TEST_SECONDS") == nullptr ? 40 : 1);
    const size_t before = faults();
    Findings findings;
    {
        const Context gpu("cuda", 32 << 20);
        const auto audit = [&] {
            SabotagedTrial trial(gpu, cpu, curve, Group::g1, 16, 1, findings);
            operation.audit(trial);
        };
        while (!survives(Fault::lasting, audit) && !HasFailure()) findings = {};
    }
    EXPECT_GT(findings.known, 0);
    EXPECT_GT(faults(), before);
    EXPECT_EQ(secant_simulation_state().objects, 0);
    std::printf("faults injected: %zu\n", faults() - before);
}

INSTANTIATE_TEST_SUITE_P(In, Faults, testing::Range<size_t>(0, all_operations().size()),
                         [](const auto& test) { return identifier(all_operations().at(test.param).name); });

}  // namespace
}  // namespace secant::test
