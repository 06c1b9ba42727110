#include "api/buffer.hpp"

using namespace secant::api;

namespace {

Runtime& device_of(const secant_buffer* buffer, const char* name = "buffer") {
    return required(buffer, name).devices->usable();
}

Array range_of(const secant_buffer& buffer, size_t offset, size_t size) {
    secant::device::check_range(buffer.memory.at(offset), size);
    return Array::on_device(buffer.memory.at(offset), 1, size);
}

}  // namespace

Array secant::api::array_in(const Devices& devices, const secant_memory& memory, size_t count, size_t size,
                            size_t stride, const char* name, bool sizes_only) {
    require(stride >= size, "`{}`: the stride, {}, is less than the size, {}", name, stride, size);
    require(stride <= (size_t{1} << 56) / std::max<size_t>(count, 1), "`{}` would be larger than any memory", name);
    Array array = Array::on_host(memory.host, count, size);
    array.stride = stride;
    if (memory.buffer == nullptr) {
        require(memory.host != nullptr || count == 0 || sizes_only, "`{}` is NULL", name);
        return array;
    }
    const device::Buffer& buffer = memory.buffer->memory;
    require(memory.buffer->devices.get() == &devices, "`{}` is in a buffer of another context", name);
    require(memory.offset % 8 == 0, "`{}` has an offset that is no multiple of 8", name);
    require(memory.offset <= buffer.size() && array.bytes() <= buffer.size() - memory.offset,
            "`{}` does not fit in its buffer", name);
    return array.copied_to(buffer.at(memory.offset));
}

void secant::api::require_apart(const Runtime& runtime, const Array& input, const char* input_name, const Array& output,
                                const char* output_name, bool allows_in_place) {
    Arguments arguments;
    arguments.reads(input, input_name, runtime.buffers_are_addresses());
    if (allows_in_place) arguments.allow_in_place();
    arguments.writes(output, output_name, runtime.buffers_are_addresses());
}

secant_status secant_buffer_create(secant_context* context, size_t size, secant_buffer** buffer) {
    return guarded_create(buffer, "buffer", [&] {
        Runtime& runtime = first_device(context);
        auto made = std::make_unique<secant_buffer>(secant_buffer{context->devices, runtime.memory.allocate(size)});
        Execution execution(runtime);
        execution.stream().clear(made->memory.at(), size);
        execution.wait();
        return made.release();
    });
}

secant_status secant_buffer_wrap(secant_context* context, void* address, size_t size, secant_buffer** buffer) {
    return guarded_create(buffer, "buffer", [&] {
        require(address != nullptr && size != 0, "`address` is NULL, or `size` is 0");
        require(reinterpret_cast<uintptr_t>(address) % 8 == 0, "`address` is no multiple of 8");
        require(size <= PTRDIFF_MAX, "`size` is larger than any memory");
        first_device(context).device.accept_foreign(static_cast<uint8_t*>(address), size);
        return new secant_buffer{context->devices, {{address, [](void*) {}}, size}};
    });
}

void secant_buffer_destroy(secant_buffer* buffer) { destroy(buffer); }

secant_status secant_buffer_write(secant_buffer* buffer, size_t offset, const void* data, size_t size) {
    return guarded([&] {
        Runtime& runtime = device_of(buffer);
        const Array to = range_of(*buffer, offset, size);
        require_apart(runtime, Array::on_host(data, 1, size), "data", to, "buffer");
        runtime.transfers.upload(to.device, data, size);
    });
}

secant_status secant_buffer_read(const secant_buffer* buffer, size_t offset, void* data, size_t size) {
    return guarded([&] {
        Execution execution(device_of(buffer));
        const Array from = range_of(*buffer, offset, size), to = Array::on_host(data, 1, size);
        require_apart(execution.runtime, from, "buffer", to, "data");
        execution.deliver(to, from.device);
        execution.wait();
    });
}

secant_status secant_buffer_copy(secant_buffer* to, size_t to_offset, const secant_buffer* from, size_t from_offset,
                                 size_t size) {
    return guarded([&] {
        Execution execution(device_of(to, "to"));
        require(&execution.runtime == &device_of(from, "from"), "the buffers are of different contexts");
        const Array target = range_of(*to, to_offset, size), source = range_of(*from, from_offset, size);
        require_apart(execution.runtime, source, "from", target, "to");
        execution.stream().copy(target.device, source.device, size);
        execution.wait();
    });
}

secant_status secant_buffer_wipe(secant_buffer* buffer) {
    return guarded([&] {
        required(buffer, "buffer").devices->require_not_inherited();
        Execution execution((*buffer->devices)[0]);  // also on a device that was refused
        execution.stream().clear(buffer->memory.at(), buffer->memory.size());
        execution.wait();
    });
}

secant_status secant_pinned_allocate(secant_context* context, size_t size, void** memory) {
    return guarded_create(memory, "memory", [&] { return first_device(context).transfers.allocate_pinned(size); });
}

secant_status secant_pinned_free(secant_context* context, void* memory) {
    return guarded([&] {
        if (memory != nullptr) devices_of(context)[0].transfers.free_pinned(memory);
    });
}

secant_status secant_scratch_release(secant_context* context) {
    return guarded([&] {
        const Devices& devices = devices_of(context);
        for (size_t i = 0; i < devices.size(); ++i) devices[i].release_scratch();
    });
}
