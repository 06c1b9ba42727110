#include "support/rig.hpp"

namespace secant::test {

std::unique_ptr<device::Device> open_device(const std::string& backend) {
    return device::choose_device(BackendScope(backend).selector()).candidate.open();
}

Rig::Rig(const std::string& backend, size_t memory_cap)
    : runtime(open_device(backend), memory_cap), stream(runtime.device.make_stream()) {}

device::Pointer Rig::upload(const Blob& bytes) {
    const device::Pointer pointer = buffers.emplace_back(runtime.memory.allocate(bytes.size())).at();
    stream->upload(pointer, bytes.data(), bytes.size());
    stream->wait();
    return pointer;
}

Blob Rig::download(device::Pointer pointer) {
    Blob bytes(pointer.buffer->size());
    stream->download(bytes.data(), pointer.buffer->at(), bytes.size());
    stream->wait();
    return bytes;
}

Blob pack(const std::vector<Big>& numbers, size_t size) {
    Blob bytes;
    for (const Big& number : numbers) bytes = std::move(bytes) + little_endian(number, size);
    return bytes;
}

std::vector<Big> unpack(const Blob& bytes, size_t size) {
    std::vector<Big> numbers;
    for (size_t at = 0; at < bytes.size(); at += size)
        numbers.push_back(from_little_endian(std::span(bytes).subspan(at, size)));
    return numbers;
}

}  // namespace secant::test
