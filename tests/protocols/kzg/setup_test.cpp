// Setups in each form, good and damaged.
#include <cstring>
#include <nlohmann/json.hpp>
#include <sstream>

#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {
namespace {

constexpr size_t lagrange = 2, g2 = lagrange + 4096, monomial = g2 + 65;

class KzgSetups : public testing::Test {
protected:
    void SetUp() override {
        SKIP_UNLESS(exists(path), "the mainnet setup is missing");
        std::istringstream text(read_file(path));
        lines.assign(std::istream_iterator<std::string>(text), {});
    }

    static KzgPoints parse(const std::string& text) { return KzgPoints::parse(Blob(text.begin(), text.end())); }
    static KzgPoints parse(std::span<const std::string> words, const std::string& between = "\n") {
        std::string text;
        for (const std::string& word : words) text += (text.empty() ? "" : between) + word;
        return parse(text);
    }

    /// Of the blob whose values are 0, 1, 2 and so on.
    static Kzg::Point commitment(const std::optional<KzgPoints>& points) {
        const Context context("cpu");
        std::vector<Blob> blob(1);
        for (size_t i = 0; i < 4096; ++i) blob[0] = std::move(blob[0]) + big_endian(i, 32);
        std::vector<Kzg::Point> made(1);
        EXPECT_TRUE(all_valid(Kzg(context, {.points = points, .no_cell_proofs = true}).commit(blob, made)));
        return made[0];
    }

    static void expect_refused(std::span<const std::string> words, const std::string& cause) {
        EXPECT_THAT([&] { commitment(parse(words)); }, fails(SECANT_BAD_ARGUMENT, cause));
    }

    [[nodiscard]] std::vector<std::string> with(size_t line, const std::string& word) const {
        std::vector<std::string> changed = lines;
        changed[line] = word;
        return changed;
    }

    const std::filesystem::path path = mainnet_setup();
    std::vector<std::string> lines;
};

TEST_F(KzgSetups, EachFormInMemoryHasTheFilesPoints) {
    nlohmann::json json;
    for (size_t i = lagrange; i < lines.size(); ++i)
        json[i < g2 ? "g1_lagrange" : i < monomial ? "g2_monomial" : "g1_monomial"].push_back("0x" + lines[i]);
    std::string upper = read_file(path);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
    const KzgPoints file = KzgPoints::read(path);
    EXPECT_EQ(hex(file.get()->g1_monomial[4095]), lines.back());
    for (const KzgPoints& points :
         {parse(lines, "\r\n"), parse(lines, " \t\n\n"), parse("\xef\xbb\xbf" + upper + "a note"), parse(json.dump(2))})
        EXPECT_EQ(std::memcmp(points.get(), file.get(), sizeof(secant_kzg_points)), 0);
    json["g2_monomial"].erase(0);
    EXPECT_THAT([&] { parse(json.dump()); }, fails(SECANT_BAD_ARGUMENT, "g2_monomial has 64 points, not 65"));
}

TEST_F(KzgSetups, TheOlderFormCommitsAsTheBuiltInSetupDoes) {
    EXPECT_EQ(commitment(parse(std::span(lines).first(monomial))), commitment(std::nullopt));
}

TEST_F(KzgSetups, DamagedFilesAreRefusedWithTheCause) {
    expect_refused(with(0, "4095"), ":1: a setup must begin with its count of G1 points");
    expect_refused(with(1, "64"), ":2: the count of G2 points must be 65");
    expect_refused(std::span(lines).first(monomial + 7), "truncated after 7 of the 4096 points of the G1 monomial");
    expect_refused(with(9, lines[9].substr(1)), ":10: point 7 of the G1 Lagrange section has 95 hex digits");
    expect_refused(with(g2, "g" + lines[g2].substr(1)), "point 0 of the G2 section is not hexadecimal");
    expect_refused(with(g2 + 3, "80" + std::string(189, '0') + "2"), "point 3 of the setup's G2 section");
    expect_refused(with(lagrange + 5, hex(CompressingCurve("bls12-381").least_x(true))),
                   "point 5 of the setup's G1 Lagrange section is not in the subgroup");
    EXPECT_THAT([&] { parse(std::string((16 << 20) + 1, ' ')); }, fails(SECANT_BAD_ARGUMENT, "at most 16 MiB"));
    EXPECT_THAT([&] { (void)KzgPoints::read("no such file"); }, fails(SECANT_BAD_ARGUMENT, "No such file"));
}

TEST_F(KzgSetups, SectionsThatDisagreeAreRefusedWithTheCause) {
    expect_refused(with(g2 + 64, lines[g2]), "G2 and G1 monomial sections disagree at point 64");
    expect_refused(with(monomial + 4095, lines[monomial]), "not the powers of one secret");
    expect_refused(with(lagrange + 4095, lines[lagrange]), "Lagrange points are not those of its monomial points");
    std::swap_ranges(&lines[lagrange], &lines[g2], &lines[monomial]);
    expect_refused(lines, "its G1 sections are swapped");
}

}  // namespace
}  // namespace secant::test
