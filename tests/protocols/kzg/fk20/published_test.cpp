// FK20 against the known answers for 4096 coefficients in cells of 16.
#include <map>

#include "protocols/kzg/fk20/fixture.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using enum Fk20Stage;

/// Exchanges entries a and a + 1 for a = 0, step, 2·step and so on.
Blob damaged(Blob row, Fk20Stage stage) {
    const size_t size = stage >= hext_fft ? 48 : 32, step = (stage >= hext_fft ? 64 : 512) * size;
    for (size_t a = 0; a + step < row.size(); a += step) std::swap_ranges(&row[a], &row[a + size], &row[a + size]);
    return row;
}

using Fk20Vectors = ContextTest;

TEST_P(Fk20Vectors, EveryStageAndFusedPartMatchesAndShowsDamage) {
    const Blob setup = fk20_vector("setup");
    SKIP_UNLESS(!setup.empty(), "the FK20 vectors are missing");
    const std::map<Fk20Stage, Blob> known{{polynomial, fk20_vector("polynomial")},
                                          {toeplitz, fk20_vector("toeplitz_coefficients")},
                                          {toeplitz_fft, fk20_vector("toeplitz_coefficients_fft")},
                                          {hext_fft, fk20_vector("hext_fft")},
                                          {hext, fk20_vector("hext")},
                                          {h, fk20_vector("h")},
                                          {h_fft, fk20_vector("h_fft")}};
    const bool is_gpu = context.device().is_gpu;
    const Fk20 prover(context, Curve("bls12-381"), setup, {4096, 16, 5, is_gpu ? 0 : size_t{12} << 20});
    EXPECT_TRUE(prover.read(xext_fft) == fk20_vector("xext_fft"));
    EXPECT_TRUE(run_rows(prover, known.at(polynomial)) == known.at(h_fft)) << "one row";
    EXPECT_TRUE(run_rows(prover, known.at(h_fft), {hext_fft, hext}) == known.at(h)) << "the reverse step";

    const std::vector<Fk20Job> jobs{{polynomial, toeplitz},
                                    {toeplitz, toeplitz_fft},
                                    {toeplitz_fft, hext_fft},
                                    {hext_fft, hext},
                                    {hext, h},
                                    {h, h_fft},
                                    {polynomial, hext_fft},
                                    {hext_fft, h_fft},
                                    {polynomial, h_fft}};
    for (const Fk20Job& job : jobs) {
        const size_t count = is_gpu ? 512 : 2;
        const Blob &good = known.at(job.from), &expected = known.at(job.to), bad = damaged(good, job.from);
        Blob rows;
        for (size_t row = 0; row < count; ++row) rows = std::move(rows) + (row % 3 == 0 ? bad : good);
        const Blob out = run_rows(prover, rows, job);
        for (size_t row = 0; row < count; ++row)
            EXPECT_EQ(std::equal(expected.begin(), expected.end(), &out[row * expected.size()]), row % 3 != 0)
                << "row " << row << " from stage " << static_cast<int>(job.from) << " to " << static_cast<int>(job.to);
    }
}

ON_EVERY_DEVICE(Fk20Vectors);

TEST(Fk20Command, WritesTheProofsAndNamesWhatIsWrong) {
    const CompressingCurve curve("bls12-381");
    const auto text = [](const Blob& bytes) { return std::string(bytes.begin(), bytes.end()); };
    const TemporaryFolder folder;
    const Blob powers = curve.times_generator(1) + curve.times_generator(3) + curve.times_generator(9);
    const std::string start = "fk20 --device cpu --generator 5 --out - - --setup ",
                      good = start + folder.write("setup", text(powers));
    // The quotient of 4 + 7X by X − x is 7, for each of the four x.
    const Blob row = big_endian(4, 32) + big_endian(7, 32), seven = curve.times_generator(7);
    EXPECT_EQ(command(good + " --cell-size 1", text(row)).out, text(seven + seven + seven + seven));

    const std::string short_setup = start + folder.write("short", text(powers).substr(1));
    for (const auto& [arguments, input, cause] : std::vector<std::tuple<std::string, Blob, std::string>>{
             {good + " --cell-size 1", row + Blob(1), "not whole rows of 2 coefficients"},
             {good + " --cell-size 1", row + big_endian(curve.r, 32) + Blob(32), "row 2 has a coefficient"},
             {good + " --cell-size 4", row, "cell size must not be more"},
             {short_setup + " --cell-size 1", row, "n + 1 compressed points of 48 bytes"}}) {
        const Outcome outcome = command(arguments, text(input));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST(Fk20Command, BenchTimesEachStageAndFusedPart) {
    const Outcome outcome = command("bench fk20 --device cpu -r 1 -s 1");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    for (const char* part : {"polynomial -> tc ", "hext -> h ", "hext_fft -> h_fft "})
        EXPECT_THAT(outcome.out, testing::HasSubstr(part));
}

}  // namespace
}  // namespace secant::test
