// Measuring a batch without its transfers.
#pragma once

#include "runtime/runtime.hpp"

namespace secant::runtime {

/// Does the batch with the same launches as the pipeline, `capacity` items at a time over `streams` streams, but with
/// all uploads before them and all downloads after. Returns the seconds between.
double run_timing_kernels(Runtime& runtime, const Batch& batch, size_t capacity, size_t streams);

}  // namespace secant::runtime
