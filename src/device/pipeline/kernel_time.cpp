#include "device/pipeline/kernel_time.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "device/rounding.hpp"
#include "device/wipe.hpp"

namespace secant::device {

double run_timing_kernels(Device& device, const Batch& batch, size_t capacity, size_t streams) {
    const Operation& operation = batch.operation;
    const size_t chunks = ceil_div(batch.count, capacity);
    const auto items_in = [&](size_t chunk) { return std::min(capacity, batch.count - chunk * capacity); };
    streams = std::min(streams, chunks);

    std::vector<uint8_t> records(capacity * std::max(operation.input_bytes, operation.output_bytes));
    std::vector<Buffer> inputs, outputs, scratches;
    const AtExit wipe_secrets([&] {
        if (!operation.secret) return;
        wipe(records);
        for (const auto* buffers : {&inputs, &outputs, &scratches})
            for (const Buffer& buffer : *buffers) wipe(device, buffer);
    });
    std::vector<std::unique_ptr<Stream>> queues;
    for (size_t i = 0; i < streams; ++i) {
        scratches.push_back(device.allocate(capacity * operation.scratch_bytes));
        queues.push_back(device.make_stream());
    }
    for (size_t i = 0; i < chunks; ++i) {
        inputs.push_back(device.allocate(items_in(i) * operation.input_bytes));
        outputs.push_back(device.allocate(items_in(i) * operation.output_bytes));
        batch.pack(i * capacity, items_in(i), records.data());
        queues[i % streams]->upload(inputs[i].at(), records.data(), inputs[i].size());
        queues[i % streams]->clear(outputs[i].at(), outputs[i].size());
        queues[i % streams]->wait();
    }

    const auto start = std::chrono::steady_clock::now();
    for (size_t i = 0; i < chunks; ++i)
        operation.launch(*queues[i % streams], {inputs[i].at(), outputs[i].at(), scratches[i % streams].at(),
                                                static_cast<uint32_t>(items_in(i)), i * capacity});
    for (const auto& queue : queues) queue->wait();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    for (size_t i = 0; i < chunks; ++i) {
        queues[0]->download(records.data(), outputs[i].at(), outputs[i].size());
        queues[0]->wait();
        batch.unpack(i * capacity, items_in(i), records.data());
    }
    return elapsed.count();
}

}  // namespace secant::device
