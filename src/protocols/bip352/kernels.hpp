// The kernels of scan.h on one device.
#pragma once

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::bip352 {

using device::Pointer, runtime::Bytes, runtime::Chunk, runtime::Column, runtime::ItemKernel, runtime::Output,
    runtime::Progress, runtime::verdict_of;

struct Kernels {
    /// Loads them, and the first time tries them on known answers.
    explicit Kernels(runtime::Runtime& of_device);

    runtime::Runtime& runtime;
    const device::Module& module;
    Pointer generator;
};

/// Sends items through the pipeline, given `bool pack(i, Record&)` and `unpack(i, const Result&)`.
template <class Record, class Result, class Pack, class Unpack>
void run_records(const Kernels& on, const ItemKernel& kernel, size_t count, Progress& progress, Pack pack,
                 Unpack unpack) {
    on.runtime.pipeline.run(
        {kernel, count, runtime::pack_each<Record>(std::ref(pack)), runtime::unpack_each<Result>(std::ref(unpack))},
        progress);
}

}  // namespace secant::bip352
