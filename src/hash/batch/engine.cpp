#include "hash/batch/engine.hpp"

#include <algorithm>
#include <cstring>

#include "codegen/prelude/cpp.h"
#include "device/threads.hpp"
#include "hash/batch/hashes.kernels.hpp"

enum { limb_bits = 64 };
#include "algebra/stack.h"
#include "hash/batch/item.h"

namespace secant::modules {
extern const device::ModuleImage hashes;
}

namespace secant::hash {
namespace {

/// A hash is serial, and one lane is far slower than one core, so the host does the items that are longer than this.
constexpr size_t most_device_bytes = 1024;

device::Bytes key_of(const Batch& batch, size_t i) {
    return batch.common_key.empty() ? batch.keys[i] : batch.common_key;
}

bool fits(const Batch& batch, size_t i) {
    return key_of(batch, i).size() + batch.messages[i].size() <= most_device_bytes;
}

void pack(const Batch& batch, size_t i, std::span<uint8_t> record) {
    if (!fits(batch, i)) {
        std::ranges::fill(record, 0);
        return;
    }
    const device::Bytes key = key_of(batch, i), message = batch.messages[i];
    const HashHeader header{static_cast<u32>(key.size()), static_cast<u32>(message.size())};
    std::memcpy(record.data(), &header, sizeof header);
    std::ranges::copy(message, std::ranges::copy(key, record.data() + sizeof header).out);
}

void hash_on_host(const Batch& batch, size_t i) {
    const device::Bytes key = key_of(batch, i), message = batch.messages[i];
    hash_item(batch.task, batch.outputs[i].data(), key.data(), key.size(), message.data(), message.size());
    wipe_stack();
}

}  // namespace

size_t output_bytes(uint32_t task) {
    switch (task) {
        case task_sha512:
        case task_hmac_sha512: return 64;
        case task_ripemd160:
        case task_hash160: return 20;
        case task_sha256_update: return sha256_stream_bytes;
        default: return 32;
    }
}

void Engine::run(const Batch& batch, const secant_monitor& monitor) {
    first_use_.ensure(device_, [&] { return gives_known_answers(); });
    run_unchecked(batch, monitor);
}

void Engine::run_unchecked(const Batch& batch, const secant_monitor& monitor) {
    const size_t key_bytes = batch.common_key.size() + batch.keys.longest(batch.count);
    const size_t payload = std::min(key_bytes + batch.messages.longest(batch.count), most_device_bytes);
    // Packing items one by one takes several times as long as copying them all.
    const bool bare = key_bytes == 0 && batch.messages.is_dense() && batch.count != 0 && fits(batch, 0);
    const auto record_bytes = static_cast<uint32_t>(bare ? payload : sizeof(HashHeader) + (payload + 7) / 8 * 8);
    const auto result_bytes = static_cast<uint32_t>(output_bytes(batch.task));

    const device::Module& module = device_.module(modules::hashes);
    const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
        stream.launch(module, kernels::hash_items, module.cover(kernels::hash_items, chunk.count), chunk.output,
                      chunk.input, chunk.count, batch.task, result_bytes, record_bytes, uint32_t{bare});
    };
    const auto pack_all = [&](size_t first, size_t count, uint8_t* records) {
        if (bare)
            std::memcpy(records, batch.messages[first].data(), count * record_bytes);
        else
            for (size_t i = 0; i < count; ++i) pack(batch, first + i, {records + i * record_bytes, record_bytes});
    };
    const auto unpack_all = [&](size_t first, size_t count, const uint8_t* records) {
        if (bare && batch.outputs.is_dense()) {
            std::memcpy(batch.outputs[first].data(), records, count * result_bytes);
            return;
        }
        std::vector<size_t> left;
        for (size_t i = first; i < first + count; ++i, records += result_bytes) {
            if (fits(batch, i))
                std::memcpy(batch.outputs[i].data(), records, result_bytes);
            else
                left.push_back(i);
        }
        device::parallel_for(left.size(), [&](size_t i) { hash_on_host(batch, left[i]); });
    };
    const device::Operation operation{record_bytes, result_bytes, 0, launch, true};
    pipeline_.run({operation, batch.count, pack_all, unpack_all, monitor});
}

}  // namespace secant::hash
