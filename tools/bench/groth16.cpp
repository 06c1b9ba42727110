// The Groth16 jobs, on the circuits of known_circuit.hpp. A key is loaded once, and samples take its witnesses in turn.
#include <fmt/format.h>

#include <filesystem>

#include "bench/job.hpp"
#include "bench/rapidsnark.hpp"
#include "common/known_circuit.hpp"
#include "common/output_file.hpp"

namespace secant::cli::bench {
namespace {

struct Kind {
    const char *name, *curve;
    Distribution witness;
};

void write_files(const KnownCircuit& circuit, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    const auto write = [&](const std::string& name, const std::vector<uint8_t>& bytes) {
        write_output(folder / name, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    write("circuit.zkey", circuit.zkey);
    for (size_t i = 0; i < circuit.witnesses.size(); ++i)
        write(fmt::format("witness-{}.wtns", i + 1), circuit.witnesses[i]);
}

struct Loaded {
    Loaded(const Trial& trial, const Kind& kind, const Settings& settings)
        : circuit(trial.context, Curve(kind.curve), trial.size, kind.witness, trial.seed),
          prover(trial.context, circuit.zkey) {
        if (!settings.folder.empty())
            write_files(circuit, std::filesystem::path(settings.folder) / fmt::format("{}-{}", kind.name, trial.size));
        if (trial.with_library) peer.emplace(settings.peer, circuit.zkey);
    }

    KnownCircuit circuit;
    Groth16Prover prover;
    std::optional<Rapidsnark> peer;
};

/// From the bytes of a .wtns file to a proof that has been verified.
Timing prove(const Trial& trial, const Kind& kind, const Settings& settings) {
    if (!trial.kept->has_value()) *trial.kept = std::make_shared<Loaded>(trial, kind, settings);
    const Loaded& loaded = *std::any_cast<std::shared_ptr<Loaded>>(*trial.kept);
    const Groth16Prover& prover = loaded.prover;
    const auto witness = [&](size_t turn) -> const std::vector<uint8_t>& {
        return loaded.circuit.witnesses[(trial.seed + turn) % KnownCircuit::witness_count];
    };

    secant_groth16_stages stages{};
    check(secant_groth16_time_stages(prover.handle(), prover.read_wtns(witness(1)).get(), &stages));
    Groth16Proof proof;
    Timing timing{time([&] { proof = prover.prove(prover.read_wtns(witness(0))); })};
    require_right(prover.verifier().verify(proof) == Verdict::valid, trial.context.device().id);
    timing.parts = {{"witness", stages.witness},          {"products", stages.products},
                    {"transforms", stages.transforms},    {"MSM of H", stages.quotient_msm},
                    {"other MSMs", stages.witness_msms},  {"blinding", stages.blinding},
                    {"verification", stages.verification}};

    if (loaded.peer) {
        std::pair<std::string, std::string> texts;
        timing.peer = "rapidsnark";
        timing.peer_seconds = time([&] { texts = loaded.peer->prove(witness(0)); });
        const Groth16Proof theirs = prover.verifier().from_json(texts.first, texts.second);
        require_right(prover.verifier().verify(theirs) == Verdict::valid && theirs.public_values == proof.public_values,
                      settings.peer);
    }
    return timing;
}

/// Proofs under one key. Making thousands would take minutes, so they repeat after 64; the verifier keeps
/// nothing from one for another.
Timing verify(const Trial& trial) {
    const Context cpu("cpu");
    const KnownCircuit circuit(cpu, Curve("bn254"), KnownCircuit::least_size, Distribution::uniform, trial.seed);
    const Groth16Prover prover(cpu, circuit.zkey);
    std::vector<std::vector<uint8_t>> proofs, publics;
    for (size_t i = 0; i < trial.size; ++i) {
        const Groth16Proof proof =
            i < 64 ? prover.prove(prover.read_wtns(circuit.witnesses[i % KnownCircuit::witness_count]))
                   : Groth16Proof{proofs[i - 64], publics[i - 64]};
        proofs.push_back(proof.points);
        publics.push_back(proof.public_values);
    }
    std::vector<Verdict> verdicts;
    const Groth16Verifier verifier(trial.context, circuit.zkey);
    const Timing timing{time([&] { verdicts = verifier.verify(proofs, publics); })};
    require_right(all_valid(verdicts), trial.context.device().id);
    publics.back()[1] ^= 1;
    require_right(only_last_is_invalid(verifier.verify(proofs, publics)), trial.context.device().id);
    return timing;
}

}  // namespace

std::vector<Job> groth16_jobs(const Settings& settings) {
    std::vector<Job> jobs;
    for (const Kind& kind : {Kind{"groth16", "bn254", Distribution::uniform},
                             {"groth16-bits", "bn254", Distribution::mostly_bits},
                             {"groth16-bls12-381", "bls12-381", Distribution::uniform}})
        jobs.push_back({kind.name,
                        1 << 20,
                        1 << 10,
                        [kind, &settings](const Trial& trial) { return prove(trial, kind, settings); },
                        true,
                        {kind.curve == std::string("bn254") ? "groth16_prover_prove" : ""}});
    jobs.push_back({"groth16-verify", 1, 1, verify});
    jobs.push_back({"groth16-verify-many", 1 << 16, 128, verify});
    return jobs;
}

}  // namespace secant::cli::bench
