#include "runtime/kernel_time.hpp"

#include <algorithm>
#include <deque>

#include "runtime/execution.hpp"

namespace secant::runtime {

double run_timing_kernels(Runtime& runtime, const Batch& batch, size_t capacity, size_t streams) {
    const ItemKernel& kernel = batch.kernel;
    std::deque<Execution> executions;
    std::vector<Chunk> chunks;
    const auto execution_of = [&](size_t chunk) -> Execution& { return executions[chunk % streams]; };
    for (size_t first = 0, i = 0; first < batch.count; first += capacity, ++i) {
        if (i < streams) executions.emplace_back(runtime, secant_monitor{}, ExecutionOptions{.secret = kernel.secret});
        Execution& execution = execution_of(i);
        const size_t count = std::min(capacity, batch.count - first);
        const Pointer scratch =
            i < streams ? execution.scratch(capacity * kernel.scratch_bytes) : chunks[i % streams].scratch;
        const Pointer records = execution.scratch(count * kernel.most_input_bytes());
        const Pointer results = execution.cleared_scratch(count * kernel.result_bytes);
        uint8_t* const packed = execution.staging(count * kernel.most_input_bytes());
        Texts texts(packed + count * kernel.record_bytes);
        batch.pack_all(first, count, packed, texts);
        execution.stream().upload(records, packed, static_cast<size_t>(texts.end() - packed));
        chunks.push_back({execution.stream(), records, results, scratch, narrow(count), first});
        execution.wait();
    }

    const auto start = std::chrono::steady_clock::now();
    for (Execution& execution : executions) execution.stream();  // which then has something to wait for
    std::ranges::for_each(chunks, kernel.launch);
    for (Execution& execution : executions) execution.wait();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    for (size_t i = 0; i < chunks.size(); ++i) {
        const Chunk& chunk = chunks[i];
        execution_of(i).download_then(chunk.results, chunk.count * kernel.result_bytes,
                                      [&](const uint8_t* results) { batch.unpack(chunk.first, chunk.count, results); });
        execution_of(i).wait();
    }
    return elapsed.count();
}

}  // namespace secant::runtime
