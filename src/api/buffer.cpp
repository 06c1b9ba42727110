#include "api/buffer.hpp"

#include <fmt/format.h>

#include "api/context.hpp"
#include "api/errors.hpp"

using secant::api::guarded;
using secant::api::usable;
using secant::device::require_argument;
using secant::poly::Operand;
using secant::poly::Workspace;

namespace {

secant_context& context_of(const secant_buffer* buffer) {
    require_argument(buffer != nullptr, "the buffer is null");
    return usable(buffer->context);
}

}  // namespace

Operand secant::api::operand(const secant_context& context, const secant_memory& memory, size_t count,
                             size_t item_bytes, const char* name) {
    const auto require = [&](bool holds, const char* otherwise) {
        if (!holds) throw device::Failure(SECANT_BAD_ARGUMENT, fmt::format("{} {}", name, otherwise));
    };
    require(count <= PTRDIFF_MAX / item_bytes, "is larger than any memory");
    const size_t bytes = count * item_bytes;
    if (memory.buffer == nullptr) {
        require(memory.host != nullptr || bytes == 0, "is null");
        return Operand::on_host(memory.host, bytes);
    }
    const device::Buffer& buffer = memory.buffer->memory;
    require(memory.buffer->context == &context, "is in a buffer of another context");
    require(memory.offset % 8 == 0, "has an offset that is no multiple of 8");
    require(memory.offset <= buffer.size() && bytes <= buffer.size() - memory.offset, "does not fit in its buffer");
    return {nullptr, buffer.at(memory.offset), bytes};
}

secant_status secant_buffer_create(secant_context* context, size_t size, secant_buffer** buffer) {
    return guarded([&] {
        require_argument(buffer != nullptr, "the place for the buffer is null");
        *buffer = nullptr;
        auto made = std::make_unique<secant_buffer>(secant_buffer{context, {}});
        usable(context).workspaces.run([&](Workspace& space) {
            made->memory = space.allocate(size);
            space.stream().clear(made->memory.at(), size);
        });
        *buffer = made.release();
    });
}

secant_status secant_buffer_wrap(secant_context* context, void* address, size_t size, secant_buffer** buffer) {
    return guarded([&] {
        require_argument(buffer != nullptr, "the place for the buffer is null");
        *buffer = nullptr;
        require_argument(address != nullptr && size != 0, "the memory to wrap is null or empty");
        require_argument(reinterpret_cast<uintptr_t>(address) % 8 == 0, "the address is no multiple of 8");
        usable(context).device->accept_foreign(static_cast<uint8_t*>(address), size);
        *buffer = new secant_buffer{context, {{}, {address, [](void*) {}}, size}};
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

secant_status secant_buffer_copy(secant_buffer* to, size_t to_offset, const secant_buffer* from, size_t from_offset,
                                 size_t size) {
    return guarded([&] {
        require_argument(&context_of(to) == &context_of(from), "the buffers are of different contexts");
        const Operand target{nullptr, to->memory.at(to_offset), size},
            source{nullptr, from->memory.at(from_offset), size};
        require_argument(!target.overlaps(source), "the two ranges overlap");
        to->context->workspaces.run([&](Workspace& space) { space.stream().copy(target.device, source.device, size); });
    });
}

secant_status secant_buffer_wipe(secant_buffer* buffer) {
    return guarded([&] {
        context_of(buffer).workspaces.run(
            [&](Workspace& space) { space.stream().clear(buffer->memory.at(), buffer->memory.size()); });
    });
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

secant_status secant_scratch_release(secant_context* context) {
    return guarded([&] {
        for (size_t i = 0; i < secant::api::team_of(context).size(); ++i) {
            context->member(i).workspaces.release();
            context->member(i).transfers.release();
        }
    });
}
