#include "protocols/kzg/blobs.hpp"

#include "codegen/catalog.hpp"
#include "codegen/prelude/cpp.h"
#include "device/threads.hpp"
#include "field/host_elements.hpp"
#include "hash/long_sha256.hpp"
#include "ntt/domain.hpp"
#include "protocols.modules.hpp"
#include "protocols/kzg/blobs.kernels.hpp"

namespace secant::kzg {

BlobKernels::Transform::Transform(Execution& execution, const ec::Codec& codec, size_t size, bool inverse, bool coset)
    : inverse_(inverse), plan_(execution, {codec.group.curve, size, inverse, coset}) {}

void BlobKernels::Transform::operator()(Execution& execution, Pointer arrays, size_t count) const {
    plan_.launch(execution, {.reversed_input = inverse_, .reversed_output = !inverse_}, count, arrays, arrays, arrays);
}

BlobKernels::BlobKernels(Execution& execution)
    : runtime(execution.runtime),
      codec(runtime, codegen::open_curve("bls12-381")),
      module(codec.group.module(runtime, modules::kzg_blobs)),
      from_cell(execution, codec, cell_length, true),
      from_blob(execution, codec, blob_length, true),
      to_extension(execution, codec, 2 * blob_length, false),
      from_extension(execution, codec, 2 * blob_length, true),
      to_coset(execution, codec, 2 * blob_length, false, true),
      from_coset(execution, codec, 2 * blob_length, true, true),
      roots_(execution.allocate(2 * blob_bytes + scalar_bytes)) {
    const codegen::Curve& curve = *codec.group.curve;
    const std::vector<uint8_t> shift = field::bytes_of(curve.scalar, {curve.scalar_generator});
    const Execution::Scope scope(execution);
    execution.upload(coset_shift(), shift.data(), scalar_bytes);
    execution.launch(module, kernels::fill_roots, 2 * blob_length, roots(),
                     execution.upload(ntt::standard_root({codec.group.curve, 2 * blob_length})));
    execution.wait();
}

Imported BlobKernels::polynomials(Execution& execution, const Column& blobs, size_t first, size_t count) const {
    const Imported values = codec.import_scalars(execution, Items::of(blobs, first, count, blob_length));
    from_blob(execution, values.data, count);
    return values;
}

Pointer BlobKernels::challenges(Execution& execution, const Column& blobs, const Column& commitments, size_t first,
                                size_t count) const {
    // The tag, and the blob's length in 16 bytes.
    static constexpr std::array<uint8_t, 32> prefix{"FSBLOBVERIFY_V1_\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x10"};
    const auto limited = [](Bytes item) { return item.first(std::min(item.size(), blob_bytes)); };
    std::vector<std::array<uint32_t, 8>> digests(count);
    device::parallel_for(count, [&](size_t i) {
        digests[i] = hash::long_sha256({prefix, limited(blobs[first + i]), limited(commitments[first + i])});
        std::ranges::reverse(digests[i]);
    });
    return execution.upload(digests);
}

Pointer BlobKernels::evaluate(Execution& execution, Pointer polynomials, Pointer points, size_t count,
                              bool divides) const {
    const uint32_t runs = narrow(count * blob_length / blob_run);
    const Pointer totals = execution.scratch(runs * scalar_bytes), values = execution.scratch(count * scalar_bytes);
    execution.launch(module, kernels::evaluate_runs, runs, totals, polynomials, points, runs);
    execution.launch(module, kernels::divide_runs, runs, polynomials, values, totals, points, uint32_t{divides}, runs);
    return values;
}

}  // namespace secant::kzg
