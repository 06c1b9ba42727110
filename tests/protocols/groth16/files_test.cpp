// Damaged .zkey and .wtns files, and the command.
#include <nlohmann/json.hpp>

#include "protocols/groth16/circuit.hpp"
#include "support/environment.hpp"
#include "support/failure.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

class Groth16Files : public testing::Test {
protected:
    void expect_bad_key(const Blob& bytes, const std::string& cause) const {
        EXPECT_THAT([&] { Groth16Prover(cpu, bytes); }, fails(SECANT_BAD_ARGUMENT, cause));
    }
    /// With other bytes at that place of a section.
    [[nodiscard]] static Blob with(Container file, uint32_t section, size_t offset, const Blob& bytes) {
        std::ranges::copy(bytes, &file[section][offset]);
        return file.bytes();
    }
    [[nodiscard]] std::string path(const char* name) const { return " " + quote(folder.path / name); }

    Random random{1};
    const Context cpu{"cpu"};
    Circuit circuit{"bn254", 6, 2, 4, 2, random};
    Container zkey = circuit.zkey(), wtns = circuit.wtns();
    const TemporaryFolder folder;
    const std::string inputs =
        folder.write("key", text_of(zkey.bytes())) + " " + folder.write("wtns", text_of(wtns.bytes()));
};

TEST_F(Groth16Files, HaveSectionsInAnyOrderAndOfUnknownTypes) {
    for (Container* file : {&zkey, &wtns}) {
        file->sections.emplace_back(77, Blob(3));
        std::ranges::reverse(file->sections);
    }
    const Groth16Prover prover(cpu, zkey.bytes());
    EXPECT_EQ(prover.prove(prover.read_wtns(wtns.bytes())).public_values, circuit.public_values());
}

TEST_F(Groth16Files, ThatAreCutShortAreRefused) {
    const Groth16Prover prover(cpu, zkey.bytes());
    for (Blob bytes = zkey.bytes(); bytes.pop_back(), bytes.size() >= 4;) expect_bad_key(bytes, "cut short");
    for (Blob bytes = wtns.bytes(); bytes.pop_back(), bytes.size() >= 4;)
        EXPECT_THAT([&] { (void)prover.read_wtns(bytes); }, fails(SECANT_BAD_ARGUMENT, "cut short"));
    expect_bad_key({}, "not a .zkey file");
}

TEST_F(Groth16Files, ThatAreKeysNameTheirDamage) {
    const auto word = [](size_t value) { return little_endian(value, 4); };
    constexpr size_t counts = 2 * 36;  // after the two moduli
    expect_bad_key(wtns.bytes(), "it is a .wtns file, not a .zkey file");
    expect_bad_key(Container{"zkey", 2, zkey.sections}.bytes(), "version 2");
    expect_bad_key(with(zkey, 1, 0, word(2)), "PLONK");
    expect_bad_key(with(zkey, 2, 4, {0}), "neither BN254 nor BLS12-381");
    expect_bad_key(with(zkey, 2, 0, word(1 << 30)), "1073741824 bytes");
    expect_bad_key(with(zkey, 2, counts, word(1 << 29)), "section 5 has 384 bytes");
    expect_bad_key(with(zkey, 2, counts, word(0xffffffff)), "limit is 2^30");
    expect_bad_key(with(zkey, 2, counts + 4, word(6)), "too few for the constant and 6 public values");
    expect_bad_key(with(zkey, 2, counts + 8, word(3)), "no power of two");
    expect_bad_key(with(zkey, 2, counts + 8, word(1 << 28)), "limit is 2^27");
    expect_bad_key(with(zkey, 2, counts + 8, word(1 << 27)), "section 9");
    expect_bad_key(with(zkey, 4, 0, word(0xffffffff)), "section 4");
    expect_bad_key(with(zkey, 4, 48, word(2)), "coefficient 1 is of matrix 2");
    expect_bad_key(with(zkey, 4, 52, word(4)), "coefficient 1 is in row 4");
    expect_bad_key(with(zkey, 4, 56, word(6)), "coefficient 1 is of wire 6");
    expect_bad_key(with(zkey, 4, 60, little_endian(circuit.r, 32)), "coefficient 1 is not below r");
    for (const uint32_t section : {5, 6, 8, 9})
        expect_bad_key(with(zkey, section, 128, Blob(8, 1)), "point 2 of section " + std::to_string(section));
    const Big unreduced = from_little_endian({zkey[9].data(), 32}) + from_little_endian(circuit.curve.p());
    expect_bad_key(with(zkey, 9, 0, little_endian(unreduced, 32)), "point 0 of section 9");
    for (size_t at = counts + 12; at < zkey[2].size(); at += 64)
        expect_bad_key(with(zkey, 2, at, Blob(8, 1)), "is not on the curve");

    zkey.sections.push_back(zkey.sections[4]);
    expect_bad_key(zkey.bytes(), "section 5 is there twice");
    zkey.sections.resize(8);
    expect_bad_key(zkey.bytes(), "section 9 is missing");
}

TEST_F(Groth16Files, ThatAreWitnessesNameTheirDamage) {
    const Groth16Prover prover(cpu, zkey.bytes());
    const auto reading = [&](const Blob& bytes) { return [&prover, bytes] { (void)prover.read_wtns(bytes); }; };
    EXPECT_THAT(reading(Circuit("bls12-381", 6, 2, 4, 2, random).wtns().bytes()),
                fails(SECANT_BAD_ARGUMENT, "for bls12-381, and the key for bn254"));
    EXPECT_THAT(reading(with(wtns, 1, 36, {7})), fails(SECANT_BAD_ARGUMENT, "section 2 has 192 bytes"));
    EXPECT_THAT(reading(zkey.bytes()), fails(SECANT_BAD_ARGUMENT, "not a .wtns file"));
}

TEST_F(Groth16Files, GoThroughTheCommandFromKeyToVerdict) {
    const Outcome proved = command("groth16 prove " + inputs + path("proof") + path("public"));
    ASSERT_EQ(proved.status, 0) << proved.err;
    folder.write("vkey", command("groth16 vkey" + path("key")).out);
    const auto verify = [&](const char* key, const Big& first) {
        const Outcome outcome = command("groth16 verify" + path(key) + " -" + path("proof"),
                                        nlohmann::json{first.get_str(), circuit.witness[2].get_str()}.dump());
        return std::to_string(outcome.status) + " " + outcome.out;
    };
    EXPECT_EQ(command("groth16 verify" + path("vkey") + path("public") + path("proof")).out, "valid\n");
    EXPECT_EQ(verify("key", circuit.witness[1]), "0 valid\n");
    EXPECT_EQ(verify("vkey", (circuit.witness[1] + 1) % circuit.r), "1 invalid\n");
    EXPECT_EQ(verify("vkey", circuit.witness[1] + circuit.r), "1 malformed\n");
    expect_refused("groth16 verify" + path("proof") + path("public") + path("vkey"), "",
                   "proof: it has no member \"IC\"");
    expect_refused("groth16 verify" + path("vkey") + path("proof") + path("public"), "", "no member \"pi_a\"");
}

TEST_F(Groth16Files, AreWrittenBothOrNotAtAll) {
    folder.write("proof", "old");
    expect_refused("groth16 prove " + inputs + path("proof") + path("nowhere/public"), "", "nowhere/public");
    expect_refused("groth16 prove " + inputs + path("proof") + path("proof"), "", "a file each");
    expect_refused("groth16 prove " + inputs + path("proof") + path("key"), "", "written over this input");
    expect_refused("groth16 prove" + path("key") + path("key") + path("proof") + path("public"), "",
                   "not a .wtns file");
    expect_refused("groth16 prove /dev/null" + path("wtns") + path("proof") + path("public"), "", "regular file");
    circuit.witness[circuit.coefficients.back().wire == 0 ? 1 : circuit.coefficients.back().wire] ^= 1;
    const Outcome outcome =
        command("groth16 prove" + path("key") + " -" + path("proof") + path("public"), text_of(circuit.wtns().bytes()));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("does not satisfy the circuit"));
    EXPECT_EQ(read_file(folder.path / "proof"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path), {}), 3);
}

TEST_F(Groth16Files, OfTheBenchmarkProveAndAPeerIsTimedOnThem) {
    const Outcome outcome = command("bench groth16-bits groth16-verify -n 16 -s 1 --device cpu --write" + path("made") +
                                        " --peer " + quote(built_file("lib/librapidsnark.so")),
                                    "", "SECANT_DEVICE=cpu");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("rapidsnark  "), HasSubstr("transforms")));
    EXPECT_EQ(command("groth16 prove" + path("made/groth16-bits-16/circuit.zkey") +
                      path("made/groth16-bits-16/witness-3.wtns") + " - -")
                  .status,
              0);
    EXPECT_EQ(command("bench command-groth16 groth16-bls12-381 -n 8 -s 1 --device cpu").status, 0);
    expect_refused("bench groth16 -n 8 --json --peer " + quote(built_file("lib/libckzg.so")), "", "no interface");
}

TEST(Groth16Vectors, HaveAPlonkKeyThatIsRefused) {
    const std::filesystem::path key = shared_file("vectors/groth16/bn254/not-groth16/plonk.zkey");
    SKIP_UNLESS(exists(key), "the Groth16 vectors are missing");
    expect_refused("groth16 vkey " + quote(key), "", "plonk.zkey: it is a key for PLONK, not for Groth16");
}

}  // namespace
}  // namespace secant::test
