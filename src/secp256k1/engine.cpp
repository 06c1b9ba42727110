#include "secp256k1/engine.hpp"

#include "codegen/prelude/cpp.h"
#include "secp256k1/known_answers.hpp"
#include "secp256k1/records.h"
#include "secp256k1/samples.kernels.hpp"
#include "secp256k1/signatures.kernels.hpp"

namespace secant::modules {
extern const device::ModuleImage secp256k1_signatures, secp256k1_few_signatures, secp256k1_samples;
}

namespace secant::secp256k1 {
namespace {

constexpr algebra::CurveSizes sizes{.element_bytes = 32, .scalar_bits = 256};
/// With at most a warp for each of a multiprocessor's schedulers, a batch takes as long as one lane does.
constexpr size_t few_per_unit = 128;

}  // namespace

const algebra::FixedBaseTable& Engine::generator() {
    const std::lock_guard lock(table_mutex_);
    if (generator_.width == 0)
        generator_ = algebra::build_fixed_base_table(device_, device_.module(modules::secp256k1_signatures), sizes,
                                                     algebra::fixed_base_width(device_, sizes));
    return generator_;
}

device::Operation Engine::make_operation(Task task, const device::ModuleImage& image) {
    generator();

    if (task == Task::samples) {
        const device::Module& samples = device_.module(modules::secp256k1_samples);
        return {sizeof(SampleRequest), sizeof(SampleRecord), 0,
                [this, &samples](device::Stream& stream, const device::Chunk& chunk) {
                    stream.launch(samples, kernels::make_samples, samples.cover(kernels::make_samples, chunk.count),
                                  chunk.output, chunk.input, chunk.count, generator_.points.at(), generator_.width);
                }};
    }
    const device::Module& signatures = device_.module(image);
    const auto operation = [&](auto kernel, size_t input_bytes, size_t output_bytes) -> device::Operation {
        return {input_bytes, output_bytes, signature_scratch_bytes,
                [this, &signatures, kernel](device::Stream& stream, const device::Chunk& chunk) {
                    stream.launch(signatures, kernel, signatures.cover(kernel, chunk.count), chunk.output, chunk.input,
                                  chunk.count, chunk.scratch, generator_.points.at(), generator_.width);
                }};
    };
    if (task == Task::ecdsa) return operation(kernels::verify_ecdsa, sizeof(EcdsaRecord), 1);
    if (task == Task::schnorr) return operation(kernels::verify_schnorr, sizeof(SchnorrRecord), 1);
    return operation(kernels::recover_keys, sizeof(RecoveryRecord), sizeof(RecoveredRecord));
}

Runner Engine::runner(Task task, size_t count) {
    const bool few = task != Task::samples && device_.dialect() == device::Dialect::cuda &&
                     count <= few_per_unit * device_.properties().compute_units;
    Prepared& prepared = (few ? small_tasks_ : tasks_)[static_cast<size_t>(task)];
    const Runner runner{pipeline_, prepared.operation};
    prepared.first_use.ensure(device_, [&] {
        prepared.operation =
            make_operation(task, few ? modules::secp256k1_few_signatures : modules::secp256k1_signatures);
        return gives_known_answers(task, runner);
    });
    return runner;
}

}  // namespace secant::secp256k1
