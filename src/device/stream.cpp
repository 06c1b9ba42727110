#include "device/stream.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "device/failure.hpp"

namespace secant::device {
namespace {

template <class Enqueue>
void or_settle(Stream& stream, Enqueue enqueue) try {
    enqueue();
} catch (...) {
    stream.wait();  // if this fails too, its cause is the earlier one
    throw;
}

}  // namespace

bool check_range(Pointer pointer, size_t bytes) {
    require_argument(pointer.buffer != nullptr && pointer.offset <= pointer.buffer->size() &&
                         bytes <= pointer.buffer->size() - pointer.offset,
                     "a range lies outside its device buffer");
    return bytes != 0;
}

void Stream::upload(Pointer to, const void* from, size_t bytes) {
    if (check_range(to, bytes)) or_settle(*this, [&] { enqueue_upload(to, from, bytes); });
}

void Stream::download(void* to, Pointer from, size_t bytes) {
    if (check_range(from, bytes)) or_settle(*this, [&] { enqueue_download(to, from, bytes); });
}

void Stream::copy(Pointer to, Pointer from, size_t bytes) {
    check_range(from, bytes);
    if (check_range(to, bytes)) or_settle(*this, [&] { enqueue_copy(to, from, bytes); });
}

void Stream::clear(Pointer to, size_t bytes) {
    if (check_range(to, bytes)) or_settle(*this, [&] { enqueue_clear(to, bytes); });
}

void Stream::launch(const Module& module, std::string_view kernel, Grid grid, std::span<const Argument> arguments) {
    const auto refuse = [&](const std::string& cause) {
        return Failure(SECANT_BAD_ARGUMENT, fmt::format("kernel {}: {}", kernel, cause));
    };
    const size_t index = module.index_of(kernel);
    std::string kinds;
    size_t shared = 0;
    for (const Argument& argument : arguments) {
        kinds += "gs48"[argument.index()];
        if (const auto* pointer = std::get_if<Pointer>(&argument)) check_range(*pointer, 0);
        if (const auto* bytes = std::get_if<SharedBytes>(&argument)) shared += bytes->padded();
    }
    if (!std::ranges::equal(kinds, module.kernel(index).parameters, {}, {}, [](char c) { return c == 'r' ? 'g' : c; }))
        throw refuse("the arguments do not match its parameters");
    if (shared > shared_memory_)
        throw refuse(fmt::format("{} bytes of shared memory are more than the device's {}", shared, shared_memory_));
    if (module.group_size(kernel, grid.group_size) != grid.group_size)
        throw refuse(fmt::format("the device cannot run it in groups of {}", grid.group_size));
    if (grid.groups != 0) or_settle(*this, [&] { enqueue_launch(module, index, grid, arguments); });
}

}  // namespace secant::device
