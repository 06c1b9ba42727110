// secant groth16 prove, verify and vkey.
#include "secant/groth16.hpp"

#include <fmt/format.h>

#include <cstring>
#include <filesystem>

#include "cli/about.hpp"
#include "cli/checked_table.hpp"
#include "common/console.hpp"
#include "common/input_file.hpp"
#include "common/output_file.hpp"
#include "common/subcommand.hpp"
#include "common/timeline.hpp"

namespace secant::cli {
namespace {

namespace fs = std::filesystem;

/// One core of an EPYC checks a key and proves with it at this rate.
constexpr double key_byte_seconds = 2.5e-7;
/// The first is for the most wires that a key may have.
constexpr size_t most_witness_mib = (32 << 10) + 1, most_json_mib = 64;

struct WitnessFile : WholeFile {
    explicit WitnessFile(const std::string& path) : WholeFile(path, most_witness_mib) {}
    WitnessFile(const WitnessFile&) = delete;
    WitnessFile& operator=(const WitnessFile&) = delete;
    ~WitnessFile() { explicit_bzero(content.data(), content.size()); }
};

struct Prove : Command {
    explicit Prove(Options& options) {
        options.text("KEY", key_path, "The .zkey file").required();
        options.text("WITNESS", witness_path, "The .wtns file; - is standard input").required();
        options.text("PROOF", proof_path, "For proof.json; - is standard output").required();
        options.text("PUBLIC", public_path, "For public.json").required();
    }

    void require_outputs_apart() const {
        for (const std::string& output : {proof_path, public_path})
            if (is_same_file(key_path, output) || is_same_file(witness_path, output))
                throw InputError(output + ": the results would be written over this input");
        const bool is_stream = proof_path == "-" || fs::is_character_file(proof_path);
        if (!is_stream &&
            fs::weakly_canonical(fs::absolute(proof_path)) == fs::weakly_canonical(fs::absolute(public_path)))
            throw InputError(proof_path + ": the proof and the public values need a file each");
    }

    Exit run(const DeviceChoice& choice) override try {
        require_outputs_apart();
        const size_t key_bytes = InputFile(key_path).size().value_or(0);
        const WitnessFile wtns(witness_path);
        const Device device = choice.open_for(static_cast<double>(key_bytes) * key_byte_seconds);
        const ProgressBar bar;
        const auto showing = [&](const char* label) {
            return Monitor{[&bar, label](size_t done, size_t total) {
                bar.show(static_cast<double>(done) / static_cast<double>(std::max<size_t>(total, 1)), label);
                return true;
            }};
        };
        const Groth16Prover prover(device.context, key_path, {.one_proof = true}, showing("checking the key"));
        mark_time("key checked");
        const Groth16Proof proof =
            about(wtns.name, [&] { return prover.prove(prover.read_wtns(wtns.bytes()), showing("proving")); });
        mark_time("proved");
        const std::string proof_text = prover.verifier().proof_json(proof) + '\n',
                          public_text = prover.verifier().public_json(proof) + '\n';
        write_outputs(std::array<OutputFile, 2>{{{proof_path, proof_text}, {public_path, public_text}}});
        summarize(
            fmt::format("proved and verified a witness of {} wires, on {}", prover.info().wires, device.description));
        return Exit::ok;
    } catch (const Error& error) {
        if (error.status() != SECANT_UNSATISFIED) throw;
        note(fmt::format("{} does not satisfy the circuit of {}, so there is no proof", witness_path, key_path));
        return Exit::bad_item;
    }

    std::string key_path, witness_path, proof_path, public_path;
};

/// A pipe is read whole. A .zkey file is not, as only its beginning is needed.
Groth16Verifier load_verifier(const std::string& path) {
    const Context cpu("cpu");
    if (path != "-" && fs::is_regular_file(path)) return {cpu, path};
    const WholeFile file(path, most_json_mib);
    return about(file.name, [&] { return Groth16Verifier(cpu, file.bytes()); });
}

struct Verify : Command {
    explicit Verify(Options& options) {
        options.text("KEY", key_path, "verification_key.json, or the .zkey file").required();
        options.text("PUBLIC", public_path, "public.json").required();
        options.text("PROOF", proof_path, "proof.json; - is standard input").required();
    }

    Exit run(const DeviceChoice&) override {
        const Groth16Verifier verifier = load_verifier(key_path);
        const auto read = [&](const std::string& path, auto from_json, size_t size) {
            const WholeFile file(path, most_json_mib);
            const std::string_view text = file.text();
            std::vector<uint8_t> bytes(size);
            about(file.name, [&] {
                check(from_json(verifier.handle(),
                                secant_bytes{reinterpret_cast<const uint8_t*>(text.data()), text.size()},
                                bytes.data()));
            });
            return bytes;
        };
        const Verdict verdict =
            verifier.verify({read(proof_path, secant_groth16_proof_from_json, verifier.info().proof_bytes),
                             read(public_path, secant_groth16_public_from_json, 32 * verifier.info().public_values)});
        print_results(std::string(name_of(verdict)) + "\n");
        if (verdict == Verdict::malformed)
            summarize("a public value is not below r, or a point of the proof is not in its group");
        return verdict == Verdict::valid ? Exit::ok : Exit::bad_item;
    }

    std::string key_path, public_path, proof_path;
};

struct ExportKey : Command {
    explicit ExportKey(Options& options) { options.text("KEY", key_path, "The .zkey file").required(); }

    Exit run(const DeviceChoice&) override {
        print_results(load_verifier(key_path).key_json() + '\n');
        return Exit::ok;
    }

    std::string key_path;
};

const Subcommand group("groth16", "Make and verify Groth16 proofs, with the files of circom and snarkjs",
                       "secant groth16 prove circuit.zkey witness.wtns proof.json public.json");
const Subcommand prove("groth16 prove", "Prove a witness, and verify the proof before it is written",
                       "secant groth16 prove circuit.zkey witness.wtns proof.json public.json", make<Prove>);
const Subcommand verify("groth16 verify", "Verify a proof on the CPU; prints valid, invalid or malformed",
                        "secant groth16 verify verification_key.json public.json proof.json", make<Verify>);
const Subcommand export_key("groth16 vkey", "Print the verification key of a .zkey, as snarkjs does",
                            "secant groth16 vkey circuit.zkey > verification_key.json", make<ExportKey>);

}  // namespace
}  // namespace secant::cli
