// secant audit, its checks, and the reports that it and secant bench write.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "audit/trial.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
namespace audit = cli::audit;

TEST(AuditChecks, FailOnAWrongResultAndWhenTheyCannotFail) {
    const Context device("cpu"), cpu("cpu");
    audit::Findings findings;
    audit::Trial trial(device, cpu, "bn254", Group::g1, 16, 1, findings);
    const audit::Work echo = [](const Context&, const audit::Operands& in) { return in[0]; };
    trial.known(echo, {{1, 2}}, {1, 2});
    trial.known(echo, {{1, 2}}, {1, 3});
    trial.negative(echo, {{1}}, audit::refused());
    trial.compare([&](const Context& on, const audit::Operands&) { return audit::Blob{&on == &cpu}; }, {{1}});
    trial.compare([](const Context&, const audit::Operands&) { return audit::Blob{7}; }, {{1}});
    EXPECT_THAT(findings.failures,
                ElementsAre(HasSubstr("check 2, a known answer: byte 1 of 2 is wrong"), HasSubstr("was not refused"),
                            HasSubstr("against the CPU: byte 0"), HasSubstr("a planted fault went unnoticed")));
    EXPECT_EQ(findings.caught, 1);
}

using Audit = testing::TestWithParam<std::string>;

TEST_P(Audit, PassesEveryOperationAndCatchesEveryFault) {
    const BackendScope backend(GetParam());
    const std::string arguments = "audit --device " + backend.selector() + " --curve bn254 --size 16 --seed 5 --json";
    const Outcome outcome = command(arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("passed, 0 failed, 0 not run"));
    const json report = json::parse(outcome.out);
    EXPECT_EQ(report["command"], "secant " + arguments);
    EXPECT_EQ(report["device"]["id"], backend.selector());
    EXPECT_EQ(report["seed"], 5);
    EXPECT_THAT(report["commit"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{40}(-dirty)?|unknown"));
    EXPECT_EQ(report["operations"].size(), json::parse(command("audit --list --json").out).size());
    for (const json& entry : report["operations"]) {
        EXPECT_GT(entry["known"], 0) << entry;
        EXPECT_EQ(entry["faults_caught"],
                  entry["known"].get<int>() + entry["negative"].get<int>() + entry["compared"].get<int>());
    }
}

ON_EVERY_BACKEND(Audit);

TEST(AuditCommand, DigestsDependOnTheSeedAlone) {
    const auto digest = [](const std::string& seed, const std::string& variables) {
        return json::parse(
            command("audit ntt --device cpu --json --seed " + seed, "", variables).out)["operations"][0]["digest"];
    };
    EXPECT_EQ(digest("1", ""), digest("1", "SECANT_CPU=portable"));
    EXPECT_NE(digest("1", ""), digest("2", ""));
}

TEST(AuditCommand, SaysWhatItCouldNotRunAndRefusesBadUsage) {
    const Outcome outcome = command("audit buffers program --device cpu", "", "SECANT_CXX=no-such-compiler");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("cannot run 'no-such-compiler'"), HasSubstr("1 passed, 0 failed, 1 not run")));
    EXPECT_EQ(
        json::parse(command("audit program --device cpu --json", "", "SECANT_CXX=no-such-compiler").out)["passed"],
        false);
    for (const std::string arguments : {"nothing", "--curve bn255", "--size 3"})
        EXPECT_EQ(command("audit " + arguments).status, 2) << arguments;
}

class Merge : public testing::Test {
protected:
    static json bench(const std::string& jobs) {
        return json::parse(command("bench --device cpu --size 4 --samples 1 --no-peers --json " + jobs).out);
    }
    const TemporaryFolder folder;
};

TEST_F(Merge, GivesEachReportAColumn) {
    json first = bench("ecdsa"), second = bench("ecdsa schnorr");
    first["results"][0]["with_transfers"]["median_seconds"] = 0.0015;
    second["results"][0]["with_transfers"]["median_seconds"] = 0.25;
    second["device"]["id"] = "other\n:0";
    const Outcome outcome = command(
        "bench --merge " + folder.write("a.json", "\xef\xbb\xbf" + first.dump(1) + "\r\n") + " -", second.dump());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out,
                AllOf(ContainsRegex("timed +.1. cpu +.2. other.x0a:0\n"),
                      ContainsRegex("ecdsa +4 +with transfers +1.500 +250.000\n"),
                      ContainsRegex("schnorr +4 +without transfers +- +[0-9]"), HasSubstr("--json ecdsa schnorr")));
}

TEST_F(Merge, NamesTheFileAndTheCause) {
    json partial = bench("ecdsa");
    partial.erase("results");
    const std::map<std::string, std::string> cases{{"{", "parse error"},
                                                   {partial.dump(), "'results' not found"},
                                                   {R"({"report": "audit"})", "another kind"},
                                                   {std::string("{\0}\0", 4), "UTF-16"},
                                                   {std::string(2 << 20, ' '), "limit of 1 MiB"}};
    for (const auto& [content, cause] : cases) {
        const Outcome outcome = command("bench --merge " + folder.write("bad.json", content));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.json"), HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace secant::test
