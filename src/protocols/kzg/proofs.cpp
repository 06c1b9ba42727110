// EIP-4844: commitments, and proofs of one value.
#include "msm/msm.hpp"
#include "protocols/kzg/operations.hpp"

namespace secant::kzg {
namespace {

/// Commits to polynomials. The CPU compresses the few results sooner than one lane of a GPU would.
void deliver_sums(const Setup& setup, Execution& execution, Pointer polynomials, const Places& places) {
    const msm::Bases& bases = setup.monomial();
    const std::vector<uint8_t> sums = msm::download_sums(
        execution, bases.group, {.bases = bases.copy(0), .resident = &bases}, polynomials, blob_length, places.count);
    Execution on_host(setup.host_kernels().runtime);
    setup.host_kernels().codec.export_points(on_host, on_host.upload(sums), places);
    on_host.wait();
}

/// Calls `work(execution, polynomials, first, count)` for chunks of the blobs.
void for_polynomials(const Call& call, const Column& blobs,
                     const std::function<void(Execution&, Pointer, size_t, size_t)>& work) {
    const BlobKernels& on = call.setup.kernels();
    // The MSMs need about 1.5 MB a blob beside it.
    call.in_chunks(on, call.count, 16 * blob_bytes, [&](Execution& execution, size_t first, size_t count) {
        const Imported polynomials = on.polynomials(execution, blobs, first, count);
        polynomials.mark_malformed(execution, call.verdicts + first);
        work(execution, polynomials.data, first, count);
    });
}

}  // namespace

void commit(const Call& call, const Column& blobs, const Output& commitments) {
    for_polynomials(call, blobs, [&](Execution& execution, Pointer polynomials, size_t first, size_t count) {
        deliver_sums(call.setup, execution, polynomials, Places::of(commitments, first, count));
    });
    ec::clear_failed(commitments, call.verdicts, call.count);
}

void prove_points(const Call& call, const Column& blobs, const Column& z, const Output& proofs, const Output& y) {
    const BlobKernels& on = call.setup.kernels();
    for_polynomials(call, blobs, [&](Execution& execution, Pointer polynomials, size_t first, size_t count) {
        const Imported points = on.codec.import_scalars(execution, Items::of(z, first, count));
        on.codec.export_scalars(execution, on.evaluate(execution, polynomials, points.data, count, true),
                                Places::of(y, first, count));
        points.mark_malformed(execution, call.verdicts + first);
        deliver_sums(call.setup, execution, polynomials, Places::of(proofs, first, count));
    });
    for (const Output* output : {&proofs, &y}) ec::clear_failed(*output, call.verdicts, call.count);
}

void prove_blobs(const Call& call, const Column& blobs, const Column& commitments, const Output& proofs) {
    const BlobKernels &on = call.setup.kernels(), &host = call.setup.host_kernels();
    for_polynomials(call, blobs, [&](Execution& execution, Pointer polynomials, size_t first, size_t count) {
        on.evaluate(execution, polynomials, on.challenges(execution, blobs, commitments, first, count), count, true);
        Execution on_host(host.runtime);
        host.codec.import_points(on_host, Items::of(commitments, first, count))
            .mark_malformed(on_host, call.verdicts + first);
        on_host.wait();
        deliver_sums(call.setup, execution, polynomials, Places::of(proofs, first, count));
    });
    ec::clear_failed(proofs, call.verdicts, call.count);
}

}  // namespace secant::kzg
