#include "secp256k1/keys/engine.hpp"

#include "codegen/prelude/cpp.h"
#include "secp256k1/keys/keys.kernels.hpp"
#include "secp256k1/keys/records.h"
#include "secp256k1/records.h"

namespace secant::modules {
extern const device::ModuleImage secp256k1_keys;
}

namespace secant::secp256k1::keys {

using device::Chunk;

device::Pointer Engine::generator() {
    const std::lock_guard lock(mutex_);
    if (generator_.width == 0)
        generator_ = algebra::build_fixed_base_table(device_, device_.module(modules::secp256k1_keys),
                                                     {.element_bytes = 32, .scalar_bits = 256}, secret_table_width);
    return generator_.points.at();
}

device::Operation Engine::make_operation(Task task) {
    const device::Module& module = device_.module(modules::secp256k1_keys);
    const auto launch = [&module](device::Stream& stream, const Chunk& chunk, auto kernel, auto... rest) {
        stream.launch(module, kernel, module.cover(kernel, chunk.count), chunk.output, chunk.input, chunk.count,
                      rest...);
    };
    const device::Pointer table = generator();
    const auto with_table = [=](auto kernel) {
        return [=](device::Stream& stream, const Chunk& chunk) { launch(stream, chunk, kernel, table); };
    };
    const auto with_option = [=](auto kernel, uint32_t option) {
        return [=](device::Stream& stream, const Chunk& chunk) {
            launch(stream, chunk, kernel, option, chunk.scratch, table);
        };
    };
    switch (task) {
        case Task::public_keys:
            return {sizeof(KeyRecord), sizeof(PointRecord), 0, with_table(kernels::make_public_keys)};
        case Task::ecdsa: return {sizeof(EcdsaRequest), sizeof(SignatureRecord), 0, with_table(kernels::sign_ecdsa)};
        case Task::schnorr:
        case Task::schnorr_long: {
            const uint32_t bytes =
                sizeof(SchnorrRequest) + (task == Task::schnorr ? short_message_bytes : long_message_bytes);
            return {bytes, sizeof(SignatureRecord), 32, with_option(kernels::sign_schnorr, bytes)};
        }
        case Task::ecdh:
            return {sizeof(EcdhRequest), sizeof(EcdhRecord), signature_scratch_bytes,
                    [=](device::Stream& stream, const Chunk& chunk) {
                        launch(stream, chunk, kernels::exchange_keys, chunk.scratch);
                    }};
        default:
            return {sizeof(ExtendedKey), sizeof(ExtendedKey), sizeof(DerivationScratch),
                    with_option(kernels::derive_keys, task == Task::derive_public)};
    }
}

Runner Engine::runner(Task task) {
    Prepared& prepared = tasks_[static_cast<size_t>(task)];
    const Runner runner{pipeline_, prepared.operation};
    prepared.first_use.ensure(device_, [&] {
        prepared.operation = make_operation(task);
        prepared.operation.secret = true;
        return gives_known_answers(task, runner);
    });
    return runner;
}

}  // namespace secant::secp256k1::keys
