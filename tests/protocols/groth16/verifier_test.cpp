// Each kind of damage to a proof, alone and in batches, as bytes and as JSON.
#include <nlohmann/json.hpp>
#include <regex>

#include "ec/group_oracle.hpp"
#include "protocols/groth16/circuit.hpp"
#include "support/environment.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using nlohmann::json;

class Groth16Verdicts : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Groth16Proof fresh() const { return prover.prove({circuit.values().data(), 6}); }

    /// With another point at that many points of G1 from the start.
    [[nodiscard]] Groth16Proof with_point(Groth16Proof proof, size_t place, const Blob& point) const {
        std::ranges::copy(point, &proof.points[place * size]);
        return proof;
    }

    [[nodiscard]] Affine point_at(const Groth16Proof& proof, size_t place) const {
        const auto coordinate = [&](size_t i) {
            return Element{from_little_endian({&proof.points[place * size + i * size / 2], size / 2}), 0};
        };
        return {coordinate(0), coordinate(1)};
    }

    /// A point of the curve with a small x, which is outside the subgroup.
    [[nodiscard]] static Blob stray_point(const GroupOracle& group) {
        const Big& p = group.p;
        const auto root = [&](const Big& n) { return power(n, (p + 1) / 4, p); };
        for (Element x{1, 0};; ++x[0]) {
            Element yy = group.product(x, group.product(x, x));
            yy = {mod(yy[0] + group.b[0], p), mod(yy[1] + group.b[1], p)};
            const Big real =
                yy[1] == 0 ? root(yy[0]) : root((yy[0] + root(yy[0] * yy[0] + yy[1] * yy[1])) * inverse(2, p));
            const Element y{real, mod(yy[1] * inverse(2 * real, p), p)};
            if (group.product(y, y) == yy) return group.bytes(Affine{x, y});
        }
    }

    [[nodiscard]] std::vector<std::pair<Groth16Proof, Verdict>> damaged() const {
        std::vector<std::pair<Groth16Proof, Verdict>> cases;
        for (const size_t place : {0, 1, 3}) {
            const GroupOracle& group = place == 1 ? g2 : g1;
            cases.emplace_back(with_point(good, place, group.multiple(5)), Verdict::invalid);
            cases.emplace_back(with_point(good, place, group.multiple(0)), Verdict::invalid);
            if (group.cofactor != 1)
                cases.emplace_back(with_point(good, place, stray_point(group)), Verdict::malformed);
        }
        for (size_t at = 0; at < 4 * size; at += size / 2) {
            const Big coordinate = from_little_endian({&good.points[at], size / 2});
            for (const Big& other : {Big(coordinate ^ 1), Big(coordinate + g1.p)}) {
                cases.emplace_back(good, Verdict::malformed);
                std::ranges::copy(little_endian(other, size / 2), &cases.back().first.points[at]);
            }
        }
        const auto publics = [&](const Big& first, const Big& second) {
            return Groth16Proof{good.points, little_endian(first, 32) + little_endian(second, 32)};
        };
        const std::vector<Big>& w = circuit.witness;
        cases.emplace_back(publics(w[1], (w[2] + 1) % g1.r), Verdict::invalid);
        cases.emplace_back(publics(w[1] + g1.r, w[2]), Verdict::malformed);
        cases.emplace_back(publics(w[1], w[2] + g1.r), Verdict::malformed);
        cases.emplace_back(Groth16Proof{good.points, little_endian(w[1], 32)}, Verdict::malformed);
        cases.emplace_back(Groth16Proof{good.points + Blob{0}, good.public_values}, Verdict::malformed);
        return cases;
    }

    [[nodiscard]] std::vector<Verdict> verify(const std::vector<Groth16Proof>& batch) const {
        std::vector<Blob> proofs, publics;
        for (const Groth16Proof& proof : batch) {
            proofs.push_back(proof.points);
            publics.push_back(proof.public_values);
        }
        return verifier.verify(proofs, publics);
    }

    Random random{1};
    const GroupOracle g1{GetParam()}, g2{GetParam(), Group::g2};
    const size_t size = g1.group.point_bytes();
    const Circuit circuit{GetParam(), 6, 2, 8, 2, random};
    const Groth16Prover prover{Context("cpu"), circuit.zkey().bytes()};
    const Groth16Verifier verifier{Context("cpu"), bytes_of(prover.verifier().key_json())};
    const Groth16Proof good = fresh();
};

TEST_P(Groth16Verdicts, AreEachProofsOwnInAnyBatch) {
    std::vector<Groth16Proof> batch;
    std::vector<Verdict> expected;
    for (const auto& [proof, verdict] : damaged()) {
        EXPECT_EQ(verifier.verify(proof), verdict) << batch.size() / 2;
        batch.insert(batch.end(), {proof, good});
        expected.insert(expected.end(), {verdict, Verdict::valid});
    }
    while (batch.size() < 130) batch.push_back(batch.size() % 8 == 0 ? fresh() : good);
    expected.resize(batch.size(), Verdict::valid);
    EXPECT_EQ(verify(batch), expected);
    EXPECT_THAT(verify({}), testing::IsEmpty());
}

TEST_P(Groth16Verdicts, AreInvalidForErrorsThatCancel) {
    const Affine c = point_at(good, 3);
    const Groth16Proof more = with_point(good, 3, g1.bytes(g1.add(c, g1.generator))),
                       less = with_point(good, 3, g1.bytes(g1.add(c, g1.multiply(g1.r - 1, g1.generator))));
    EXPECT_THAT(
        verify({good, more, good, less, good}),
        testing::ElementsAre(Verdict::valid, Verdict::invalid, Verdict::valid, Verdict::invalid, Verdict::valid));
}

TEST_P(Groth16Verdicts, AreTheSameForEverySpellingOfJson) {
    const std::string proof = verifier.proof_json(good), publics = verifier.public_json(good);
    const auto bare = [](const std::string& text) {
        return std::regex_replace(text, std::regex("\"([0-9]+)\""), "$1");
    };
    json other = json::parse(proof);
    other.erase("curve");
    other["protocol"] = "Groth16";
    other["pi_a"][0] = "0x" + Big(other["pi_a"][0].get<std::string>()).get_str(16);
    other["pi_c"][2] = 1.0;
    for (const std::string& text :
         {proof, bare(proof), "\xef\xbb\xbf" + json::parse(proof).dump(1) + "\r\n", other.dump()})
        EXPECT_EQ(verifier.from_json(text, bare(publics)).points, good.points) << text;
    EXPECT_EQ(verifier.from_json(proof, bare(publics)).public_values, good.public_values);
    EXPECT_EQ(Groth16Verifier(Context("cpu"), bytes_of(bare(verifier.key_json()))).key_json(), verifier.key_json());
}

TEST_P(Groth16Verdicts, AreMalformedForJsonNumbersThatNoProofHas) {
    const json proof = json::parse(verifier.proof_json(good)), publics = json::parse(verifier.public_json(good));
    const auto with = [&](const char* path, const json& value) {
        json both{{"proof", proof}, {"public", publics}};
        both[json::json_pointer(path)] = value;
        return verifier.verify(verifier.from_json(both["proof"].dump(), both["public"].dump()));
    };
    const Big& value = circuit.witness[1];
    for (const Big& alias :
         {Big(value + g1.r), Big(value - g1.r), Big(value + (Big(1) << 256)), Big(value + (Big(1) << 2000))})
        EXPECT_EQ(with("/public/0", alias.get_str()), Verdict::malformed);
    EXPECT_EQ(with("/proof/pi_a/2", "2"), Verdict::malformed);
    EXPECT_EQ(with("/proof/pi_a/2", "0"), Verdict::malformed);
    EXPECT_EQ(with("/proof/pi_b/2/1", "1"), Verdict::malformed);
    EXPECT_EQ(with("/proof/pi_c", {"0", "0", "1"}), Verdict::malformed);
    EXPECT_EQ(with("/proof/pi_c", {"0", "1", "0"}), Verdict::invalid);

    const std::vector<std::tuple<const char*, json, const char*>> refused{
        {"/public/0", 1.2e76, "write all its digits"},
        {"/public/0", "12x", "not an integer"},
        {"/public/0", "", "not an integer"},
        {"/public/0", nullptr, "must have an integer"},
        {"/public/2", "0", "there are 3, and the key takes 2"},
        {"/proof/protocol", "plonk", "protocol is plonk"},
        {"/proof/pi_b/0", "1", "a list of two numbers"},
        {"/proof/curve", GetParam() == "bn254" ? "bls12381" : "bn128", "and the key's"},
        {"/proof", publics, "no member \"pi_a\""}};
    for (const auto& one : refused)
        EXPECT_THAT([&] { (void)with(std::get<0>(one), std::get<1>(one)); },
                    fails(SECANT_BAD_ARGUMENT, std::get<2>(one)));
}

TEST_P(Groth16Verdicts, NeedAKeyWhosePointsAreValid) {
    const auto loading = [&](const char* path, const json& value) {
        json key = json::parse(verifier.key_json());
        key[json::json_pointer(path)] = value;
        return [key] { Groth16Verifier(Context("cpu"), bytes_of(key.dump())); };
    };
    EXPECT_THAT(loading("/IC/1/0", "5"), fails(SECANT_BAD_ARGUMENT, "point 1 of IC of the key is not on the curve"));
    EXPECT_THAT(loading("/vk_alpha_1", {"0", "1", "0"}), fails(SECANT_BAD_ARGUMENT, "alpha is the point at infinity"));
    EXPECT_THAT(loading("/vk_delta_2/1/1", "5"), fails(SECANT_BAD_ARGUMENT, "delta"));
    EXPECT_THAT(loading("/nPublic", 3), fails(SECANT_BAD_ARGUMENT, "nPublic"));
    EXPECT_THAT(loading("/curve", "bls12377"), fails(SECANT_BAD_ARGUMENT, "its curve is bls12377"));

    Container zkey = circuit.zkey();
    Blob stray = stray_point(g2);
    for (size_t at = 0; at < stray.size(); at += size / 2)
        std::ranges::copy(little_endian((from_little_endian({&stray[at], size / 2}) << 4 * size) % g2.p, size / 2),
                          &zkey[7][6 * size + at]);
    EXPECT_THAT([&] { Groth16Prover(Context("cpu"), zkey.bytes()); },
                fails(SECANT_BAD_ARGUMENT, "point 3 of section 7 (B in G2) of the key is not in the subgroup"));
}

INSTANTIATE_TEST_SUITE_P(On, Groth16Verdicts, testing::Values("bn254", "bls12-381"),
                         [](const auto& test) { return identifier(test.param); });

}  // namespace
}  // namespace secant::test
