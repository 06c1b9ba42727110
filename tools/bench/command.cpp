// The jobs that time the command as a whole process, with its file in the page cache. The CPU makes the files and the
// right results.
#include <fmt/format.h>

#include <fstream>

#include "bench/process.hpp"
#include "common/hex.hpp"
#include "common/input_file.hpp"
#include "common/integer.hpp"
#include "common/known_circuit.hpp"
#include "common/output_file.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

/// Writes the header and the rows. `append_row` gets a row from 0, and appends it without a line ending.
void write_table(CommandRun& run, std::string text, size_t rows,
                 const std::function<void(size_t, std::string&)>& append_row) {
    for (size_t i = 0; i < rows; ++i) {
        append_row(i, text += '\n');
        if (text.size() < 4 << 20) continue;
        run.write(text);
        text.clear();
    }
    run.write(text + '\n');
}

void require_results(const CommandRun& run, const std::string& header, size_t rows,
                     const std::function<std::string(size_t)>& row) {
    std::ifstream file(run.results());
    std::string line;
    bool right = std::getline(file, line) && line == header;
    for (size_t i = 0; right && i < rows; ++i) right = std::getline(file, line) && line == row(i);
    require_right(right && !std::getline(file, line), "the command");
}

/// Rows of 268 bytes, 1% of them invalid. Signing millions on the CPU would take minutes, so they repeat after 65521;
/// the command keeps nothing from one row for another.
Timing verify(const Trial& trial, const DeviceChoice& choice, bool with_memory) {
    const EcdsaSamples samples(trial.context, std::min<size_t>(trial.size, 65521), trial.seed);
    const std::vector<Verdict> expected = damage_some(trial, [](size_t) {});
    CommandRun run;
    write_table(run, "label,message,public key,signature", trial.size, [&](size_t i, std::string& text) {
        const size_t sample = i % samples.keys.size();
        Bytes<32> message = samples.messages[sample];
        if (expected[i] == Verdict::invalid) message[i % 32] ^= 1;
        fmt::format_to(std::back_inserter(text), "r{:05},", i % 100000);
        append_hex(text, message);
        append_hex(text += ',', samples.keys[sample]);
        append_hex(text += ',', samples.signatures[sample]);
    });
    const Timing timing = run.time({"verify", "ecdsa", run.input()}, choice, all_valid(expected) ? 0 : 1, with_memory);
    require_results(run, "row,result", trial.size, [&](size_t i) {
        return fmt::format("{},{}", i + 1, expected[i] == Verdict::valid ? "valid" : "invalid");
    });
    return timing;
}

/// Uniform values of BLS12-381's scalar field, in hex.
Timing transform(const Trial& trial, const DeviceChoice& choice) {
    const Curve curve("bls12-381");
    const size_t size = curve.scalar_bytes();
    std::vector<uint8_t> values(trial.size * size);
    fill_scalars(curve, Distribution::uniform, trial.seed, values);
    const auto value = [&](size_t i) { return std::span(values).subspan(i * size, size); };
    CommandRun run;
    write_table(run, "value", trial.size, [&](size_t i, std::string& text) { append_integer(text, value(i)); });
    const Timing timing = run.time({"ntt", "--curve", "bls12-381", run.input()}, choice, 0, false);
    ntt(trial.context, curve, values, values);
    require_results(run, "value", trial.size, [&](size_t i) { return format_integer(value(i)); });
    return timing;
}

/// A key on BN254 that is checked, and one proof. Making the key takes the CPU many seconds, so samples share it.
Timing prove(const Trial& trial, const DeviceChoice& choice) {
    if (!trial.kept->has_value())
        *trial.kept = std::make_shared<KnownCircuit>(trial.context, Curve("bn254"), trial.size, Distribution::uniform,
                                                     trial.seed);
    const KnownCircuit& circuit = *std::any_cast<std::shared_ptr<KnownCircuit>>(*trial.kept);
    const auto text = [](const std::vector<uint8_t>& bytes) {
        return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    };
    CommandRun run;
    run.write(text(circuit.zkey));
    write_output(run.file("witness"), text(circuit.witnesses[trial.seed % KnownCircuit::witness_count]));
    const Timing timing =
        run.time({"groth16", "prove", run.input(), run.file("witness"), run.file("proof"), run.file("public")}, choice,
                 0, false);
    const Groth16Verifier verifier(trial.context, circuit.zkey);
    const Groth16Proof proof =
        verifier.from_json(WholeFile(run.file("proof"), 1).content, WholeFile(run.file("public"), 1).content);
    require_right(verifier.verify(proof) == Verdict::valid, "the command");
    return timing;
}

}  // namespace

std::vector<Job> command_jobs(const DeviceChoice& choice) {
    const auto verifying = [=](bool with_memory) {
        return [=](const Trial& trial) { return verify(trial, choice, with_memory); };
    };
    return {{"command-ecdsa", 3'000'000, 3'000'000, verifying(false)},
            {"command-small", 1500, 1500, verifying(false)},
            {"command-ntt", 1 << 22, 1 << 22, [=](const Trial& trial) { return transform(trial, choice); }, true},
            {"command-groth16", 1 << 20, 1 << 20, [=](const Trial& trial) { return prove(trial, choice); }, true},
            {"command-memory", 10'000'000, 10'000'000, verifying(true)}};
}

}  // namespace secant::cli::bench
