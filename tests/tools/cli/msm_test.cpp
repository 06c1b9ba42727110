// secant msm, and its benchmarks.
#include "msm/fixture.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

std::string cells(const GroupOracle& on, const Big& logarithm) {
    const Affine point = on.multiply(mod(logarithm, on.r), on.generator);
    std::string text;
    for (const Element& coordinate : point)
        for (size_t i = 0; i < (on.group.group == Group::g2 ? 2 : 1); ++i) text += ",0x" + coordinate[i].get_str(16);
    return text.substr(1);
}

Outcome run_msm(const std::string& options, const std::string& table) {
    return command("--device cpu msm " + options + " -", table);
}

TEST(MsmCommand, SumsTablesAsPeopleSaveThem) {
    const GroupOracle on("bn254");
    const std::string expected = "x,y\n" + cells(on, 10 + 3 * 255 - 1) + "\n";
    EXPECT_EQ(run_msm("--curve bn254", "scalar,x,y\n10,1,2\n0xFF," + cells(on, 3) + "\n7,0,0\n1," + cells(on, -1)).out,
              expected);
    EXPECT_EQ(run_msm("--curve bn254", "\xEF\xBB\xBFTerms\r\n\r\nY;note;X;Scalar\r\n2;a;1; 774 \r\n;;;\r\n").out,
              expected);
    EXPECT_EQ(run_msm("--curve bn254", "scalar,x,y\n").out, "x,y\n0x0,0x0\n");
}

TEST(MsmCommand, SumsOnG2) {
    const GroupOracle on("bls12-381", Group::g2);
    EXPECT_EQ(run_msm("--curve bls12-381 --group g2", "scalar,x0,x1,y0,y1\n5," + cells(on, 3) + "\n").out,
              "x0,x1,y0,y1\n" + cells(on, 15) + "\n");
    EXPECT_THAT(run_msm("--curve p256 --group g2", "").err, HasSubstr("p256 has no G2"));
}

TEST(MsmCommand, CarriesTheSumAcrossBatches) {
    constexpr size_t rows = (1 << 18) + 5;
    std::string table = "scalar,x,y\n";
    for (size_t i = 0; i < rows; ++i) table += "1,1,2\n";
    EXPECT_EQ(run_msm("--curve bn254", table).out, "x,y\n" + cells(GroupOracle("bn254"), rows) + "\n");
    EXPECT_THAT(run_msm("--curve bn254", table + "1,1,3\n").err,
                HasSubstr("row 262150: the point is not on the curve"));
}

TEST(MsmCommand, NamesTheFirstBadRow) {
    const GroupOracle on("bls12-381");
    for (const auto& [row, cause] : std::vector<std::pair<std::string, std::string>>{
             {"1,0,2", "the point is not in the subgroup"},
             {"1,1,2", "the point is not on the curve"},
             {"1,0," + on.p.get_str(), "'y' is not below the field's modulus"},
             {"1.2E+30,0,0", "'scalar' is a number that a spreadsheet has rounded"},
             {"010,0,0", "'scalar' has leading zeros"},
             {"-1,0,0", "'scalar' is negative"},
             {"ff,0,0", "'scalar' is not a decimal integer"},
             {"0x1" + std::string(64, '0') + ",0,0", "'scalar' is too large"},
             {"1,,0", "'x' is empty"},
             {"1,0", "the row has 2 cells"}}) {
        const Outcome outcome =
            run_msm("--curve bls12-381", "scalar,x,y\n1," + cells(on, 1) + "\n\n" + row + "\nz,z,z\n");
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr("standard input:4: row 2: " + cause));
    }
}

TEST(MsmCommand, LosesNoTermToAQuoteOrAboveTheHeader) {
    const std::string msm = "msm --curve bn254 -";
    expect_refused(msm, "scalar,x,y,note\n1,1,2,\"a\" b\n1,1,2,\n1,1,2,c \"d\"\n",
                   "input:2: a cell begins with a quote");
    expect_refused(msm, "scalar,x,y,note\n1,1,2,\"\n1,1,2,\"\n", "input:2: a quoted cell takes in the next lines");
    expect_refused(msm, "Terms\n1,1,2\nscalar,x,y\n", "input:2: this line reads as data");
    EXPECT_EQ(run_msm("--curve bn254", "Block,866342,\n2024,,\nscalar,x,y\n1,1,2\n").out, "x,y\n0x1,0x2\n");
}

TEST(MsmCommand, BenchmarksCheckTheirResults) {
    const Outcome outcome =
        command("--device cpu bench msm msm-host msm-bn254 msm-g2 msm-equal msm-ones msm-1000 --size 2 --samples 1");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("msm-1000"));
}

}  // namespace
}  // namespace secant::test
