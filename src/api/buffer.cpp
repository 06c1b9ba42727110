#include "api/buffer.hpp"

#include "api/context.hpp"
#include "api/errors.hpp"

using secant::api::guarded;
using secant::api::usable;
using secant::device::require_argument;

namespace {

secant_context& context_of(const secant_buffer* buffer) {
    require_argument(buffer != nullptr, "the buffer is null");
    return usable(buffer->context);
}

void wipe(const secant_buffer* buffer) {
    const auto stream = context_of(buffer).device->make_stream();
    stream->clear(buffer->memory.at(), buffer->memory.size());
    stream->wait();
}

}  // namespace

secant_status secant_buffer_create(secant_context* context, size_t size, secant_buffer** buffer) {
    return guarded([&] {
        require_argument(buffer != nullptr, "the place for the buffer is null");
        *buffer = nullptr;
        auto made = std::make_unique<secant_buffer>(secant_buffer{context, usable(context).device->allocate(size)});
        wipe(made.get());
        *buffer = made.release();
    });
}

void secant_buffer_destroy(secant_buffer* buffer) {
    if (buffer != nullptr && !buffer->context->device->inherited()) delete buffer;
}

secant_status secant_buffer_write(secant_buffer* buffer, size_t offset, const void* data, size_t size) {
    return guarded([&] {
        require_argument(data != nullptr || size == 0, "the data pointer is null");
        context_of(buffer).transfers.upload(buffer->memory.at(offset), data, size);
    });
}

secant_status secant_buffer_read(const secant_buffer* buffer, size_t offset, void* data, size_t size) {
    return guarded([&] {
        require_argument(data != nullptr || size == 0, "the data pointer is null");
        context_of(buffer).transfers.download(data, buffer->memory.at(offset), size);
    });
}

secant_status secant_buffer_wipe(secant_buffer* buffer) {
    return guarded([&] { wipe(buffer); });
}

secant_status secant_pinned_allocate(secant_context* context, size_t size, void** memory) {
    return guarded([&] {
        require_argument(memory != nullptr, "the place for the pointer is null");
        *memory = nullptr;
        *memory = usable(context).transfers.allocate_pinned(size);
    });
}

secant_status secant_pinned_free(secant_context* context, void* memory) {
    return guarded([&] {
        if (memory != nullptr) usable(context).transfers.free_pinned(memory);
    });
}
