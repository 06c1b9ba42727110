#include "kzg/kit.hpp"

#include "codegen/prelude/cpp.h"
#include "curves/catalog.hpp"
#include "device/threads.hpp"
#include "hash/sha256.h"
#include "kzg/blobs.kernels.hpp"
#include "ntt/domain.hpp"
#include "poly/host_elements.hpp"

namespace secant::modules {
extern const curves::Family kzg_blobs;
}

namespace secant::kzg {

Kit::Transform::Transform(const fk20::Codec& codec, size_t size, bool inverse, bool coset) : inverse_(inverse) {
    const device::Module& scalars = codec.engines.ntt.scalar_module(*codec.shape.curve);
    const ntt::Domain domain({codec.shape.curve, size, inverse, coset});
    fk20::run_once(codec.engines, [&](const Run& run) {
        plan_ =
            std::make_unique<ntt::Plan>(run.space, scalars, domain, ntt::Limits::of(run.engines.device, scalar_bytes));
    });
}

void Kit::Transform::operator()(const Run& run, Pointer arrays, size_t count) const {
    plan_->launch(run.space, {.reversed_input = inverse_, .reversed_output = !inverse_}, count, arrays, arrays, arrays);
}

Kit::Kit(const fk20::Engines& engines)
    : codec(engines, curves::open("bls12-381")),
      module(engines.modules.get(modules::kzg_blobs, *codec.shape.curve)),
      from_cell(codec, cell_length, true),
      from_blob(codec, blob_length, true),
      to_extension(codec, 2 * blob_length, false),
      from_extension(codec, 2 * blob_length, true),
      to_coset(codec, 2 * blob_length, false, true),
      from_coset(codec, 2 * blob_length, true, true),
      roots_(engines.device.allocate(2 * blob_bytes + scalar_bytes)) {
    const codegen::Curve& curve = codec.shape.curve->description;
    engines.transfers.upload(coset_shift(), poly::HostElements(curve.scalar, {curve.scalar_generator}).bytes.data(),
                             scalar_bytes);
    fk20::run_once(engines, [&](const Run& run) {
        run.launch(module, kernels::fill_roots, 2 * blob_length, roots(),
                   run.upload(ntt::standard_root({codec.shape.curve, 2 * blob_length})));
    });
}

Imported Kit::polynomials(const Run& run, const Column& blobs, size_t first, size_t count) const {
    const Imported values = codec.import_scalars(run, Items::of(blobs, first, count, blob_length));
    from_blob(run, values.data, count);
    return values;
}

Pointer Kit::challenges(const Run& run, const Column& blobs, const Column& commitments, size_t first,
                        size_t count) const {
    // The tag, and the blob's length in 16 bytes.
    static constexpr std::array<uint8_t, 32> prefix{"FSBLOBVERIFY_V1_\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x10"};
    std::vector<Sha256State> digests(count);
    device::parallel_for(count, [&](size_t i) {
        Sha256 hash = sha256_begin();
        for (const device::Bytes part : {device::Bytes(prefix), blobs[first + i], commitments[first + i]})
            sha256_absorb(&hash, part.data(), std::min(part.size(), blob_bytes));
        digests[i] = sha256_finish(hash);
        std::ranges::reverse(digests[i].word);
    });
    return run.upload(digests);
}

Pointer Kit::evaluate(const Run& run, Pointer polynomials, Pointer points, size_t count, bool divides) const {
    const uint32_t runs = narrow(count * blob_length / blob_run);
    const Pointer totals = run.room(runs * scalar_bytes), values = run.room(count * scalar_bytes);
    run.launch(module, kernels::evaluate_runs, runs, totals, polynomials, points, runs);
    run.launch(module, kernels::divide_runs, runs, polynomials, values, totals, points, uint32_t{divides}, runs);
    return values;
}

}  // namespace secant::kzg
