#include "load/workload.hpp"

#include "audit/blob.hpp"
#include "support/environment.hpp"

namespace secant::test {
namespace {

using cli::audit::codes;
using cli::audit::column;
using cli::audit::join;
using cli::audit::output;

/// Numbers of 32 bytes that are below each group order, in either byte order.
Blob scalars(Random& random, size_t count) {
    Blob bytes = random_bytes(random, 32 * count);
    for (size_t i = 0; i < count; ++i) bytes[32 * i] = bytes[32 * i + 31] = 1;
    return bytes;
}

struct Builder {
    void add(const std::string& name, size_t size, std::function<Blob(const Monitor&)> run) {
        calls.push_back({name + " of " + std::to_string(size), std::move(run)});
    }

    void add_signatures(size_t count) {
        EcdsaSamples e(cpu, count, random());
        SchnorrSamples s(cpu, count, random());
        for (size_t i = random() % 5; i < count; i += 1 + random() % 9) e.messages[i][0] = ~s.messages[i][0]++;
        add("ECDSA", count, [&on = context, e](const Monitor& monitor) {
            return codes(ecdsa_verify(on, e.messages, e.keys, e.signatures, {}, monitor));
        });
        add("BIP-340", count, [&on = context, s](const Monitor& monitor) {
            return codes(schnorr_verify(on, s.messages, s.keys, s.signatures, monitor));
        });
        add("recovery", count, [&on = context, e, count](const Monitor& monitor) {
            Blob keys;
            return join({codes(ecdsa_recover(on, e.messages, e.signatures, e.recovery_ids, output(keys, count, 33), {},
                                             {}, monitor)),
                         keys});
        });
        add("signing", count, [&on = context, e, s, count](const Monitor& monitor) {
            Blob made;
            return join({codes(ecdsa_sign(on, e.messages, s.keys, output(made, count, 64), {}, monitor)), made});
        });
    }

    void add_scans(size_t rows) {
        const EcdsaSamples e(cpu, rows, random());
        const Bytes<32> secret = e.messages[0];
        const Bytes<33> spend_key = e.keys[0];
        std::vector<Bytes<32>> outputs(rows);
        EXPECT_TRUE(all_valid(bip352_outputs(cpu, secret, spend_key, 0, e.keys, outputs)));
        for (Bytes<32>& key : outputs) key[5] ^= random() % 16;
        const auto scanner = std::make_shared<Scanner>(context);
        EXPECT_TRUE(all_valid(scanner->append(e.keys, outputs)));
        for (const size_t first : {size_t{0}, rows / 2})
            add("a scan", rows - first, [=](const Monitor& monitor) {
                Blob found;
                for (const Payment& payment : scanner->scan({secret, spend_key}, {first}, monitor))
                    found = std::move(found) + big_endian(payment.row, 4);
                return found;
            });
    }

    void add_msms_and_transforms(size_t most, size_t precompute_bytes) {
        Blob points(64 * most);
        multiply_generator_var(cpu, curve, {scalars(random, most).data(), most}, {points.data(), most});
        const auto bases =
            std::make_shared<Bases>(context, curve, PointArray(points.data(), most), BasesOptions{precompute_bytes});
        for (const size_t size : {size_t{16}, most / 4, most}) {
            const Blob values = scalars(random, size);
            add("a resident MSM", size, [=, &on = context](const Monitor& monitor) {
                return msm(on, *bases, {values.data(), size}, {}, monitor);
            });
            add("an MSM", size, [=, &on = context, group = curve](const Monitor& monitor) {
                return msm(on, {group, {points.data(), size}}, {values.data(), size}, {}, monitor);
            });
            add("a transform", size, [=, &on = context, field = curve](const Monitor& monitor) {
                Blob result(values.size());
                ntt(on, field, values, result, {.coset = true}, monitor);
                return result;
            });
        }
    }

    void add_blobs(const std::shared_ptr<const Kzg>& kzg, const Kzg& on_cpu, size_t count) {
        const Blob blobs = scalars(random, 4096 * count);
        Blob commitments, proofs;
        const Column all = column(blobs, Kzg::blob_bytes);
        EXPECT_TRUE(all_valid(on_cpu.commit(all, output(commitments, count, 48))));
        EXPECT_TRUE(all_valid(on_cpu.prove_blobs(all, column(commitments, 48), output(proofs, count, 48))));
        if (count > 1) std::copy_n(proofs.begin(), 48, proofs.end() - 48);
        add("cell proofs", count, [=](const Monitor& monitor) {
            Blob made;
            return join({codes(kzg->prove_cells(column(blobs, Kzg::blob_bytes), {},
                                                output(made, count, sizeof(Kzg::CellProofs)), monitor)),
                         made});
        });
        add("blob verdicts", count, [=](const Monitor& monitor) {
            return codes(kzg->verify_blobs(column(blobs, Kzg::blob_bytes), column(commitments, 48), column(proofs, 48),
                                           monitor));
        });
    }

    const Context &context, &cpu;
    Curve curve{"bn254"};
    Random random{1};
    std::vector<Call> calls{};
};

}  // namespace

std::vector<Call> workload(const Context& context, const Context& cpu, size_t scale, size_t table_bytes) {
    Builder builder{context, cpu};
    for (const size_t count : {size_t{3}, size_t{70}, 40 * scale}) builder.add_signatures(count);
    builder.add_scans(40 * scale);
    builder.add_msms_and_transforms(128 * scale, table_bytes == 0 ? SIZE_MAX : 0);
    const KzgPoints points = KzgPoints::read(mainnet_setup());
    const auto kzg = std::make_shared<const Kzg>(context, KzgOptions{points, table_bytes});
    const Kzg on_cpu(cpu, {.points = points, .no_cell_proofs = true});
    for (const size_t count : {size_t{1}, 2 + scale / 128}) builder.add_blobs(kzg, on_cpu, count);
    return std::move(builder.calls);
}

}  // namespace secant::test
