// Ethereum's KZG with the mainnet setup. The known answers are c-kzg-4844's.
#include "secant/kzg.hpp"

#include "audit/trial.hpp"

namespace secant::cli::audit {
namespace {

constexpr size_t blob_bytes = Kzg::blob_bytes, point_bytes = Kzg::point_bytes, cells = Kzg::cells_per_blob;

Kzg load(const Context& context) try { return Kzg(context); } catch (const Error& error) {
    // A build without the setup says nothing about the device.
    throw Error(error.status() == SECANT_BAD_ARGUMENT ? SECANT_NO_DEVICE : error.status(), error.what());
}

Blob commit(const Kzg& kzg, const Operands& in) {
    const size_t count = in[0].size() / blob_bytes;
    Blob commitments, proofs;
    const Blob verdicts = codes(kzg.commit(column(in[0], blob_bytes), output(commitments, count, point_bytes)));
    const Blob proved = codes(kzg.prove_blobs(column(in[0], blob_bytes), column(commitments, point_bytes),
                                              output(proofs, count, point_bytes)));
    return join({verdicts, commitments, proved, proofs});
}

Blob prove_point(const Kzg& kzg, const Operands& in) {
    Blob proof, y;
    const Blob verdict = codes(kzg.prove_points(column(in[0], blob_bytes), column(in[1], 32),
                                                output(proof, 1, point_bytes), output(y, 1, 32)));
    return join({verdict, proof, y});
}

Blob prove_cells(const Kzg& kzg, const Operands& in) {
    const size_t count = in[0].size() / blob_bytes;
    Blob all, proofs;
    const Blob verdicts = codes(kzg.prove_cells(column(in[0], blob_bytes), output(all, count, 2 * blob_bytes),
                                                output(proofs, count, cells * point_bytes)));
    return join({verdicts, all, proofs});
}

/// From the upper half of one blob's cells.
Blob recover(const Kzg& kzg, const Operands& in) {
    std::vector<KzgColumn> columns;
    for (size_t i = 0; i < cells / 2; ++i)
        columns.push_back({cells / 2 + i, {&in[0][i * Kzg::cell_bytes], 1, Kzg::cell_bytes}});
    Blob all;
    const Blob verdict = codes(kzg.recover(columns, output(all, 1, 2 * blob_bytes), {}));
    return join({verdict, items(all, blob_bytes, 0)});
}

Blob verify(const Kzg& kzg, const Operands& in) {
    const Column blobs = column(in[0], blob_bytes), commitments = column(in[1], point_bytes);
    return join({codes(kzg.verify_blobs(blobs, commitments, column(in[2], point_bytes))),
                 codes(kzg.verify_cell_proofs(blobs, commitments, column(in[3], cells * point_bytes)))});
}

Blob verify_points(const Kzg& kzg, const Operands& in) {
    return codes(kzg.verify_points(column(in[2], point_bytes), column(in[1], 32), column(in[0], 32),
                                   column(in[3], point_bytes)));
}

void blobs(Trial& trial) {
    const Kzg on_device = load(trial.device), on_cpu = load(trial.cpu);
    const auto work = [&](Blob (*call)(const Kzg&, const Operands&)) -> Work {
        return [&, call](const Context& on, const Operands& in) {
            return call(&on == &trial.cpu ? on_cpu : on_device, in);
        };
    };
    Blob blob(blob_bytes);
    for (size_t i = 0; i < blob_bytes; ++i) blob[i] = static_cast<uint8_t>(i % 32 == 0 ? 0 : i % 251);
    const Blob valid{SECANT_VALID}, malformed{SECANT_MALFORMED};
    const Blob commitment =
        hex("8e0cfe77f65ba755805df8db6bc8c51e8bbb20a4c97231344bf229c55a24c62a8f4382675bd9825872d54c56866cd960");
    const Blob proof =
        hex("a509c27339bead80dad01c65c4b14fff10db6873ccf60262fb3fd025b5a075f98bc93e46c2d3b779dfbdfb223fba8a9a");
    trial.known(work(commit), {blob}, join({valid, commitment, valid, proof}));
    const Blob z = items(blob, 32, 0), y = hex("254ea404b8ef1ee959caf0bf388d92d8813f5613bc419528e1f182fe0d3be3e3");
    const Blob point_proof =
        hex("b7adbb47a09a22891306286c9cf65374661ddf69049fb376f360110bef3fc7b567d81aade556f7ee2f1f4b954a412921");
    trial.known(work(prove_point), {blob, z}, join({valid, point_proof, y}));
    trial.known(work(verify_points), {y, z, commitment, point_proof}, valid);
    trial.negative(work(verify_points), {flipped(y), z, commitment, point_proof}, {SECANT_INVALID});
    trial.known(digested(trial, work(prove_cells)), {blob},
                hex("db8a306fd2c5f4f85cb3ee73c341fb90e61b19b8d8381c45551ace1f248750c6"));

    const Blob proved = prove_cells(on_cpu, {blob}), cell_proofs(proved.end() - cells * point_bytes, proved.end());
    trial.known(work(recover), {items(proved, 1, 1 + blob_bytes, blob_bytes)}, join({valid, blob}));
    // Enough of them that the device verifies, and not the CPU.
    const size_t count = trial.size / 256 + 4;
    const Blob others = repeat(blob, count - 1), all_valid = repeat(valid, count - 1);
    const auto with = [&](const Blob& first) -> Operands {
        return {join({first, others}), repeat(commitment, count), repeat(proof, count), repeat(cell_proofs, count)};
    };
    const Blob beyond = join({reversed(trial.fr.modulus, 32), items(blob, 32, 1, blob_bytes / 32 - 1)});
    trial.known(work(verify), with(blob), repeat(valid, 2 * count));
    trial.negative(work(verify), with(flipped(blob)), repeat(join({{SECANT_INVALID}, all_valid}), 2));
    trial.negative(work(verify), with(beyond), repeat(join({malformed, all_valid}), 2));

    const Blob mixed = reversed(trial.fr.mixed(trial.random, (count - 3) * blob_bytes / 32), 32);
    trial.compare(work(commit), {mixed});
    trial.compare(work(prove_cells), {mixed});
}

}  // namespace

std::vector<Operation> kzg_operations() { return {{"kzg", Secrecy::public_only, Scope::bls12_381, blobs}}; }

}  // namespace secant::cli::audit
