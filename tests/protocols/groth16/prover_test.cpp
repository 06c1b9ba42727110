// Proofs on every device. A prover verifies each itself, and verifier_test.cpp shows that this can fail.
#include <future>
#include <nlohmann/json.hpp>

#include "protocols/groth16/circuit.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using nlohmann::json;

class Groth16Proofs : public ContextTest {
protected:
    static void expect_proved(const Context& on, const Circuit& circuit, Groth16Options options = {.one_proof = true}) {
        const Blob zkey = circuit.zkey().bytes(), wtns = circuit.wtns().bytes();
        const Groth16Prover prover(on, zkey, options);
        const Groth16Proof proof = prover.prove(prover.read_wtns(wtns));
        EXPECT_EQ(proof.public_values, circuit.public_values());
        EXPECT_EQ(Groth16Verifier(on, zkey).verify(proof), Verdict::valid);
        EXPECT_LE(prover.info().device_bytes, options.device_bytes);
    }
};

TEST_P(Groth16Proofs, OfThePublishedCircuitsAreValidUnderTheirPublishedKeys) {
    const std::filesystem::path root = shared_file("vectors/groth16");
    SKIP_UNLESS(exists(root), "the Groth16 vectors are missing");
    for (const char* name :
         {"bn254/multiplier2", "bn254/poseidon", "bn254/ceremony", "bls12-381/multiplier2", "bls12-381/poseidon"}) {
        SCOPED_TRACE(name);
        const auto file = [&](const char* own) { return read_file(root / name / own); };
        const Groth16Prover prover(context, std::string(root / name / "circuit.zkey"), {.device_bytes = 400 << 10});
        const Groth16Verifier verifier(context, bytes_of(file("verification_key.json")));
        const Groth16Proof proof = prover.prove(prover.read_wtns(bytes_of(file("witness.wtns"))));
        EXPECT_EQ(verifier.verify(verifier.from_json(verifier.proof_json(proof), file("public.json"))), Verdict::valid);
        EXPECT_EQ(json::parse(verifier.public_json(proof)), json::parse(file("public.json")));
        EXPECT_EQ(verifier.verify(verifier.from_json(file("proof.json"), file("public.json"))), Verdict::valid);
        EXPECT_EQ(json::parse(prover.verifier().key_json()), json::parse(file("verification_key.json")));
    }
}

TEST_P(Groth16Proofs, TakeSizesOnBothSidesOfAPowerOfTwo) {
    for (const size_t size : {1, 2, 3, 31, 32, 33}) {
        SCOPED_TRACE(size);
        expect_proved(context, {"bn254", size, size / 2, 34 - size, 2, random});
    }
    expect_proved(context, {"bls12-381", 65, 64, 63, 1, random});
}

TEST_P(Groth16Proofs, TakeNoPublicValuesAndEmptyRows) {
    Circuit circuit("bn254", 20, 0, 16, 1, random);
    std::erase_if(circuit.coefficients, [](const Coefficient& c) { return c.row % 3 == 0 || c.row + c.matrix == 8; });
    expect_proved(context, circuit);
    circuit.coefficients.clear();
    expect_proved(context, circuit, {.device_bytes = 1 << 16});
}

TEST_P(Groth16Proofs, TakeVeryLongRowsAndCoefficientsInAnyOrder) {
    Circuit circuit("bn254", 40, 1, 8, 3, random);
    for (const auto& [row, length] : {std::pair(2U, 5000), {3U, 64}, {7U, 513}})
        for (int i = 0; i < length; ++i)
            circuit.coefficients.push_back(
                {row % 2, row, static_cast<uint32_t>(random() % 40), skewed_below(random, circuit.r)});
    std::ranges::shuffle(circuit.coefficients, random);
    expect_proved(context, circuit);
    // Chunks of coefficients then end inside rows.
    expect_proved(open(1 << 20), circuit);
}

TEST_P(Groth16Proofs, AreValidWhateverPartOfTheKeyIsResident) {
    for (const size_t per_row : {1, 6}) {  // with B mostly infinity, and with none
        const Circuit circuit("bn254", 100, 2, per_row == 1 ? 32 : 128, per_row, random);
        const size_t size = circuit.zkey().bytes().size();
        for (const size_t bytes : {size_t{1}, size / 3, size * 3 / 4, 5 * size})
            expect_proved(context, circuit, {.device_bytes = bytes});
        EXPECT_GT(Groth16Prover(context, circuit.zkey().bytes(), {.device_bytes = 5 * size}).info().device_bytes,
                  2 * size);
    }
}

TEST_P(Groth16Proofs, TakeAWitnessInAnyFormAndPlace) {
    const Circuit circuit("bn254", 9, 2, 4, 2, random);
    const Groth16Prover prover(context, circuit.zkey().bytes(), {.one_proof = true});
    const Blob montgomery = circuit.values(Form::montgomery);
    Blob spaced(9 * 35, 0xff);
    for (size_t i = 0; i < 9; ++i) std::copy_n(&montgomery[32 * i], 32, &spaced[35 * i]);
    Buffer buffer(context, 8 + spaced.size());
    buffer.write(spaced, 8);
    for (const ScalarArray& witness :
         {ScalarArray(montgomery.data(), 9, {Form::montgomery}), ScalarArray(spaced.data(), 9, {Form::montgomery, 35}),
          ScalarArray(buffer, 9, {Form::montgomery, 35}, 8)})
        EXPECT_EQ(prover.prove(witness).public_values, circuit.public_values());
    EXPECT_THAT(
        [&] {
            (void)prover.prove({montgomery.data(), 9});
        },
        fails(SECANT_BAD_ARGUMENT, "must begin with the constant 1"));
}

TEST_P(Groth16Proofs, AreRefusedForABadWitnessAndTheDeviceGoesOn) {
    const Circuit good("bn254", 9, 2, 16, 2, random);
    const Groth16Prover prover(context, good.zkey().bytes(), {.one_proof = true});
    const auto proving = [&](size_t wire, const Big& added, size_t count = 9) {
        return [&, wire, added, count] {
            Circuit bad = good;
            bad.witness[wire] += added;
            (void)prover.prove({bad.values().data(), count});
        };
    };
    for (const size_t wire : {1, 8}) {
        EXPECT_THAT(proving(wire, good.witness[wire] == 0 ? 1 : -1), fails(SECANT_UNSATISFIED, "does not satisfy"));
        EXPECT_THAT(proving(wire, good.r),
                    fails(SECANT_BAD_ARGUMENT, "value " + std::to_string(wire) + " of the witness is not below r"));
    }
    EXPECT_THAT(proving(0, 0, 8), fails(SECANT_BAD_ARGUMENT, "8 values and the key 9 wires"));
    EXPECT_NO_THROW(proving(0, 0)());
}

TEST_P(Groth16Proofs, OfOneWitnessShareNoPointEvenAmongThreads) {
    const Circuit circuit("bn254", 9, 1, 4, 2, random);
    const Groth16Prover prover(context, circuit.zkey().bytes(), {.device_bytes = 1 << 15});
    const Blob values = circuit.values();
    std::vector<std::future<Groth16Proof>> threads(6);
    for (auto& thread : threads)
        thread = std::async(std::launch::async, [&] { return prover.prove({values.data(), 9}); });
    std::set<std::string> coordinates;
    for (auto& thread : threads) {
        const Blob points = thread.get().points;
        for (size_t at = 0; at < points.size(); at += 32) coordinates.insert(hex({&points[at], 32}));
    }
    EXPECT_EQ(coordinates.size(), 6 * 8);
}

TEST_P(Groth16Proofs, AndLoadsReportProgressAndCanBeCancelledAtEachReport) {
    const Circuit circuit("bn254", 9, 1, 4, 1, random);
    const Blob zkey = circuit.zkey().bytes(), values = circuit.values();
    const Groth16Prover prover(context, zkey, {.one_proof = true});
    const std::vector<std::function<void(const Monitor&)>> calls{
        [&](const Monitor& monitor) { Groth16Prover(context, zkey, {.device_bytes = 1 << 13}, monitor); },
        [&](const Monitor& monitor) {
            (void)prover.prove({values.data(), 9}, monitor);
        }};
    for (const auto& call : calls) {
        std::vector<double> seen;
        call({[&](size_t done, size_t total) {
            seen.push_back(static_cast<double>(done) / static_cast<double>(total));
            return true;
        }});
        ASSERT_GT(seen.size(), 1);
        EXPECT_TRUE(std::ranges::is_sorted(seen));
        EXPECT_EQ(seen.back(), 1);
        for (const double from : std::set(seen.begin(), seen.end() - 1)) {
            const Monitor cancelling{[&](size_t done, size_t total) {
                return static_cast<double>(done) / static_cast<double>(total) < from;
            }};
            if (from == 1) continue;
            EXPECT_THAT([&] { call(cancelling); }, fails(SECANT_CANCELLED, "")) << from;
        }
    }
}

ON_EVERY_DEVICE(Groth16Proofs);

TEST(Groth16Devices, ShareAProof) {
    Random random(1);
    Circuit circuit("bn254", 301, 1, 60, 1, random);
    circuit.domain = 8192;  // two shares
    const Context several(backends().front() == "cpu" ? "cpu,cpu" : backends().front() + ",cpu");
    const Groth16Prover prover(several, circuit.zkey().bytes(), {.one_proof = true});
    EXPECT_EQ(prover.prove({circuit.values().data(), 301}).public_values, circuit.public_values());
    circuit.witness[circuit.coefficients.back().wire] ^= 1;
    EXPECT_THAT([&] { (void)prover.prove({circuit.values().data(), 301}); }, fails(SECANT_UNSATISFIED, ""));
}

}  // namespace
}  // namespace secant::test
