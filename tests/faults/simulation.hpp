// The controls of a libsecant in which a simulated GPU takes the place of the CUDA back end.
//
// The GPU runs the CPU's kernels, but the host code takes it for a GPU, and it holds that code to the letter of
// device::Device. Work is put off until its stream is waited for, new memory is full of junk, and memory that is freed
// while queued work uses it ends the program.
#pragma once

#include <cstddef>
#include <cstdint>

namespace secant::test {

enum class Fault {
    none,
    passing,  ///< one request fails
    lasting,  ///< and so does each one after it
};

struct SimulationState {
    size_t faults;    ///< paths on which a request has been made to fail
    size_t objects;   ///< buffers, pinned blocks, streams and modules that exist
    size_t modules;   ///< that have been loaded or compiled
    size_t refusals;  ///< of allocations, for lack of free memory
};

struct Limits {
    size_t memory = SIZE_MAX;              ///< that other programs leave. It may be less than is in use
    bool tells_free_memory = true;         ///< as CUDA does, and OpenCL does not
    size_t largest_allocation = SIZE_MAX;  ///< for contexts that are made later. Asking for more is a failure
};

#pragma GCC visibility push(default)
extern "C" {
/// Mends the GPU, and fails the next request that comes by a path on which this kind of fault has not struck yet. A
/// request is an allocation, a compilation, or the making or any call of a stream. Its path is the library's call
/// stack.
void secant_simulation_arm(Fault fault);
/// Makes every path new again. From now on only one new path in `spacing` is struck, and the others are passed over.
void secant_simulation_forget(size_t spacing);
void secant_simulation_limit(Limits limits);
/// The next launch of the kernel leaves the bits of `mask` wrong in that argument, `offset` bytes on.
void secant_simulation_miscompute(const char* kernel, size_t offset, uint8_t mask = 1, size_t argument = 0);
SimulationState secant_simulation_state();
}
#pragma GCC visibility pop

}  // namespace secant::test
