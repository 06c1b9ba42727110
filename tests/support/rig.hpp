// A runtime with a stream, for tests of kernels.
#pragma once

#include <list>

#include "device/registry.hpp"
#include "runtime/execution.hpp"
#include "support/environment.hpp"
#include "support/numbers.hpp"

namespace secant::test {

std::unique_ptr<device::Device> open_device(const std::string& backend);

class Rig {
public:
    explicit Rig(const std::string& backend, size_t memory_cap = 0);

    device::Pointer upload(const Blob& bytes);
    /// Filled with a pattern, so that what a kernel leaves unwritten shows.
    device::Pointer output(size_t bytes) { return upload(Blob(bytes, 0xa5)); }
    /// All of the buffer.
    Blob download(device::Pointer pointer);

    /// Launches at least `lanes` lanes.
    template <class Kernel, class... Arguments>
    void run(const device::ModuleImage& image, Kernel kernel, size_t lanes, Arguments... arguments) {
        const device::Module& module = runtime.kernels.module(image);
        stream->launch(module, kernel, module.cover(kernel, lanes), arguments...);
    }

    runtime::Runtime runtime;
    std::list<device::Buffer> buffers;
    std::unique_ptr<device::Stream> stream;
};

/// Numbers of `size` little-endian bytes each.
Blob pack(const std::vector<Big>& numbers, size_t size);
std::vector<Big> unpack(const Blob& bytes, size_t size);

}  // namespace secant::test
