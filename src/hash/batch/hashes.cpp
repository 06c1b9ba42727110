#include "hash/batch/hashes.hpp"

#include <algorithm>
#include <cstring>

#include "device/at_exit.hpp"
#include "device/threads.hpp"
#include "device/wipe.hpp"
#include "hash.modules.hpp"
#include "hash/batch/hashes.kernels.hpp"
#include "hash/host.hpp"

enum { limb_bits = 64 };
#include "hash/batch/item.h"
#include "runtime/stack.h"

namespace secant::hash {
namespace {

/// A hash is serial, and one lane is far slower than one core, so the host does the items that are longer than this.
constexpr size_t most_device_bytes = 1024;

bool fits(const Batch& batch, size_t i) { return batch.keys[i].size() + batch.messages[i].size() <= most_device_bytes; }

void pack(const Batch& batch, size_t i, std::span<uint8_t> record) {
    if (!fits(batch, i)) {
        std::ranges::fill(record, 0);
        return;
    }
    const runtime::Bytes key = batch.keys[i], message = batch.messages[i];
    const HashHeader header{static_cast<u32>(key.size()), static_cast<u32>(message.size())};
    std::memcpy(record.data(), &header, sizeof header);
    std::ranges::copy(message, std::ranges::copy(key, record.data() + sizeof header).out);
}

/// The longest go first, so the calling thread, which alone can learn that the call is cancelled, is not left idle.
void hash_long_items(const Batch& batch, runtime::Progress& progress) {
    std::vector<size_t> items;
    for (size_t i = 0; i < batch.count; ++i)
        if (!fits(batch, i)) items.push_back(i);
    std::ranges::sort(items, std::greater(), [&](size_t i) { return batch.keys[i].size() + batch.messages[i].size(); });
    std::atomic<size_t> next = 0;
    device::run_with_helpers(std::clamp<size_t>(items.size(), 1, device::hardware_threads()) - 1, [&](bool) {
        const runtime::Progress::Current current(progress);
        const device::AtExit wipe(wipe_stack);
        for (size_t taken = next++; taken < items.size(); taken = next++) {
            const size_t i = items[taken];
            const runtime::Bytes key = batch.keys[i], message = batch.messages[i];
            hash_item(batch.task, batch.outputs[i].data(), key.data(), key.size(), message.data(), message.size());
            progress.poll();
        }
    });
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

void run(runtime::Execution& execution, const Batch& batch) {
    runtime::Runtime& runtime = execution.runtime;
    const device::Module& module = runtime.kernels.module(modules::hashes);
    runtime.kernels.self_test(&module, "hashes", [&] { return gives_known_answers(runtime); });
    if (!execution.progress.wants_kernel_seconds()) execution.progress.begin(batch.count);

    const size_t key_bytes = batch.keys.longest(batch.count), longest = key_bytes + batch.messages.longest(batch.count);
    if (longest > most_device_bytes) hash_long_items(batch, execution.progress);
    const size_t payload = std::min(longest, most_device_bytes);
    // Packing items one by one takes several times as long as copying them all.
    const bool bare = key_bytes == 0 && batch.messages.is_dense() && batch.count != 0 && fits(batch, 0);
    const auto record_bytes = static_cast<uint32_t>(bare ? payload : sizeof(HashHeader) + (payload + 7) / 8 * 8);
    const auto result_bytes = static_cast<uint32_t>(output_bytes(batch.task));

    const auto launch = [&](const runtime::Chunk& chunk) {
        chunk.launch(module, kernels::hash_items, batch.task, result_bytes, record_bytes, uint32_t{bare});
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
        for (size_t i = first; i < first + count; ++i, records += result_bytes)
            if (fits(batch, i)) std::memcpy(batch.outputs[i].data(), records, result_bytes);
    };
    const runtime::ItemKernel kernel{record_bytes, result_bytes, 0, launch, true};
    runtime.host_bound_pipeline.run({kernel, batch.count, pack_all, unpack_all}, execution.progress);
}

}  // namespace secant::hash
