// EIP-4844: commitments, and proofs of one value.
#include "kzg/operations.hpp"

namespace secant::kzg {
namespace {

/// Commits to polynomials. The CPU compresses the few results sooner than one lane of a GPU would.
void deliver_sums(const Setup& setup, const Run& run, Pointer polynomials, const Places& places) {
    const msm::Job job{.bases = setup.monomial().copy(0), .resident = &setup.monomial()};
    const std::vector<uint8_t> sums = setup.kit().codec.sums(run, job, polynomials, blob_length, places.count);
    fk20::run_once(setup.host_kit().engines(), [&](const Run& on_host) {
        setup.host_kit().codec.export_points(on_host, on_host.upload(sums), places);
    });
}

/// Calls `work(run, polynomials, first, count)` for pieces of the blobs.
void for_polynomials(const Call& call, const Column& blobs,
                     const std::function<void(const Run&, Pointer, size_t, size_t)>& work) {
    const Kit& kit = call.setup.kit();
    // The sums need about 1.5 MB a blob beside it.
    fk20::run_in_pieces(kit.engines(), call.count, 16 * blob_bytes, call.monitor,
                        [&](const Run& run, size_t first, size_t count) {
                            const Imported polynomials = kit.polynomials(run, blobs, first, count);
                            work(run, polynomials.data, first, count);
                            polynomials.mark_malformed(run, call.verdicts + first);
                        });
}

}  // namespace

void commit(const Call& call, const Column& blobs, const Output& commitments) {
    for_polynomials(call, blobs, [&](const Run& run, Pointer polynomials, size_t first, size_t count) {
        deliver_sums(call.setup, run, polynomials, Places::of(commitments, first, count));
    });
    fk20::clear_failed(commitments, call.verdicts, call.count);
}

void prove_points(const Call& call, const Column& blobs, const Column& z, const Output& proofs, const Output& y) {
    const Kit& kit = call.setup.kit();
    for_polynomials(call, blobs, [&](const Run& run, Pointer polynomials, size_t first, size_t count) {
        const Imported points = kit.codec.import_scalars(run, Items::of(z, first, count));
        kit.codec.export_scalars(run, kit.evaluate(run, polynomials, points.data, count, true),
                                 Places::of(y, first, count));
        deliver_sums(call.setup, run, polynomials, Places::of(proofs, first, count));
        points.mark_malformed(run, call.verdicts + first);
    });
    for (const Output* output : {&proofs, &y}) fk20::clear_failed(*output, call.verdicts, call.count);
}

void prove_blobs(const Call& call, const Column& blobs, const Column& commitments, const Output& proofs) {
    const Kit &kit = call.setup.kit(), &host = call.setup.host_kit();
    for_polynomials(call, blobs, [&](const Run& run, Pointer polynomials, size_t first, size_t count) {
        kit.evaluate(run, polynomials, kit.challenges(run, blobs, commitments, first, count), count, true);
        fk20::run_once(host.engines(), [&](const Run& on_host) {
            host.codec.import_points(on_host, Items::of(commitments, first, count))
                .mark_malformed(on_host, call.verdicts + first);
        });
        deliver_sums(call.setup, run, polynomials, Places::of(proofs, first, count));
    });
    fk20::clear_failed(proofs, call.verdicts, call.count);
}

}  // namespace secant::kzg
