// The controls of a libsecant in which a simulated card takes the place of the CUDA back end.
//
// The card runs the CPU's kernels, but the host code takes it for a GPU, and it holds that code to the letter of
// device::Device. Work is put off until its stream is waited for, new memory is full of junk, and memory that is freed
// while queued work uses it ends the program.
#pragma once

#include <cstddef>

namespace secant::test {

enum class Fault {
    none,
    passing,  ///< one request fails
    lasting,  ///< and so does each one after it
};

struct CardState {
    size_t faults;   ///< paths on which a request has been made to fail
    size_t objects;  ///< buffers, pinned blocks, streams and modules that exist
};

#pragma GCC visibility push(default)
extern "C" {
/// Mends the card, and fails the next request that comes by a path on which this kind of fault has not struck yet. A
/// request is an allocation, a compilation, or the making or any call of a stream. Its path is the library's call
/// stack.
void secant_simulation_arm(Fault fault);
/// Makes every path new again. From now on only one new path in `spacing` is struck, and the others are passed over.
void secant_simulation_forget(size_t spacing);
CardState secant_simulation_state();
}
#pragma GCC visibility pop

}  // namespace secant::test
