// Batches of hashes on a device.
#pragma once

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::hash {

struct Batch {
    uint32_t task;  ///< of records.h
    size_t count;
    runtime::Column messages;
    runtime::Output outputs;
    runtime::Column keys{};
};

size_t output_bytes(uint32_t task);

/// The first call loads the kernel, and tries every task on known answers.
void run(runtime::Execution& execution, const Batch& batch);

bool gives_known_answers(runtime::Runtime& runtime);

}  // namespace secant::hash
