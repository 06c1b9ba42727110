#include "device/metal/metal.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "device/address.hpp"
#include "device/failure.hpp"
#include "device/metal/objects.hpp"

namespace secant::device::metal {
namespace {

constexpr size_t language_3_0 = 3 << 16, storage_shared = 0, usage_read_write = 3;
constexpr size_t status_completed = 4;
constexpr ptrdiff_t family_metal_3 = 5001, error_out_of_memory = 8;

/// MTLSize.
struct Size {
    size_t width, height = 1, depth = 1;
};

/// It has a pipeline state for each kernel. macOS keeps what its compiler makes in a cache of its own.
class MetalModule final : public Module {
public:
    MetalModule(Id device, const std::string& source, std::span<const KernelInfo> kernels) : Module(kernels) {
        const Pool pool;
        const Handle options = own(send<Id>(runtime().class_named("MTLCompileOptions"), "new"), "make options");
        send(options.get(), "setLanguageVersion:", language_3_0);
        Id error = nullptr;
        const auto compiled = [&](Id made) {
            if (made == nullptr) throw CompileFailure("Metal", description_of(error));
            return own(made, "compile");
        };
        const Handle library = compiled(
            send<Id>(device, "newLibraryWithSource:options:error:", string_from(source), options.get(), &error));
        for (const KernelInfo& info : kernels) {
            Id name = string_from("indirect_" + std::string(info.name));
            const Handle function = own(send<Id>(library.get(), "newFunctionWithName:", name), "find a kernel");
            states.push_back(
                compiled(send<Id>(device, "newComputePipelineStateWithFunction:error:", function.get(), &error)));
            group_limits_.push_back(send<size_t>(states.back().get(), "maxTotalThreadsPerThreadgroup"));
        }
    }

    std::vector<Handle> states;

private:
    size_t max_group_size(size_t kernel) const override { return group_limits_[kernel]; }

    std::vector<size_t> group_limits_;
};

/// Buffers lie in memory that the CPU shares, so it does the copies itself, after the launches before them.
class MetalStream final : public Stream {
public:
    MetalStream(Id device, size_t shared_memory) : Stream(shared_memory) {
        const Pool pool;
        queue_ = own(send<Id>(device, "newCommandQueue"), "make a queue");
    }
    ~MetalStream() override { finish(); }

    void wait() override {
        for (const Handle& commands : finish()) {
            if (send<size_t>(commands.get(), "status") == status_completed) continue;
            const Pool pool;
            Id error = send<Id>(commands.get(), "error");
            const bool no_memory = error != nullptr && send<ptrdiff_t>(error, "code") == error_out_of_memory;
            throw Failure(no_memory ? SECANT_OUT_OF_MEMORY : SECANT_DEVICE_FAILED,
                          "a Metal kernel failed: " + description_of(error));
        }
    }

private:
    std::vector<Handle> finish() {
        const Pool pool;
        for (const Handle& commands : running_) send(commands.get(), "waitUntilCompleted");
        return std::exchange(running_, {});
    }

    uint8_t* settled(Pointer pointer) {
        wait();
        return send<uint8_t*>(pointer.buffer->native(), "contents") + pointer.offset;
    }

    void enqueue_upload(Pointer to, const void* from, size_t bytes) override { std::memcpy(settled(to), from, bytes); }
    void enqueue_download(void* to, Pointer from, size_t bytes) override { std::memcpy(to, settled(from), bytes); }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        std::memcpy(settled(to), settled(from), bytes);
    }
    void enqueue_clear(Pointer to, size_t bytes) override { std::memset(settled(to), 0, bytes); }

    void enqueue_launch(const Module& module, size_t kernel, Grid grid, std::span<const Argument> arguments) override {
        std::vector<uint64_t> values(std::max<size_t>(arguments.size(), 1));
        std::vector<Id> buffers;
        size_t shared = 0;
        for (size_t i = 0; i < arguments.size(); ++i) {
            const auto* pointer = std::get_if<Pointer>(&arguments[i]);
            values[i] =
                pointer == nullptr
                    ? argument_value(arguments[i], shared)
                    : send<uint64_t>(buffers.emplace_back(pointer->buffer->native()), "gpuAddress") + pointer->offset;
        }

        const Pool pool;
        Id commands = required(send<Id>(queue_.get(), "commandBuffer"), "begin a launch");
        Id encoder = required(send<Id>(commands, "computeCommandEncoder"), "begin a launch");
        send(encoder, "setComputePipelineState:", static_cast<const MetalModule&>(module).states[kernel].get());
        // This makes a buffer resident, and orders the launch after earlier ones of the queue that use it.
        for (Id buffer : buffers) send(encoder, "useResource:usage:", buffer, usage_read_write);
        send(encoder, "setBytes:length:atIndex:", static_cast<const void*>(values.data()), 8 * values.size(),
             size_t{0});
        send(encoder, "setThreadgroupMemoryLength:atIndex:", std::max<size_t>(shared, 16), size_t{0});
        send(encoder, "dispatchThreadgroups:threadsPerThreadgroup:", Size{grid.groups}, Size{grid.group_size});
        send(encoder, "endEncoding");
        running_.push_back(own(send<Id>(commands, "retain"), "keep a launch"));
        send(commands, "commit");
    }

    Handle queue_;
    std::vector<Handle> running_;
};

class MetalDevice final : public Device {
public:
    MetalDevice(const Properties& properties, Handle device) : Device(properties), device_(std::move(device)) {}
    std::unique_ptr<Stream> make_stream() override {
        return std::make_unique<MetalStream>(device_.get(), properties().shared_memory);
    }
    Dialect dialect() const override { return Dialect::metal; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        return std::make_unique<MetalModule>(device_.get(), source, kernels);
    }

private:
    Handle allocate_device(size_t bytes) override {
        const Pool pool;
        Id buffer = bytes <= send<size_t>(device_.get(), "maxBufferLength")
                        ? send<Id>(device_.get(), "newBufferWithLength:options:", bytes, storage_shared)
                        : nullptr;
        if (buffer == nullptr)
            throw Failure(SECANT_OUT_OF_MEMORY, "Metal could not allocate " + std::to_string(bytes) + " bytes");
        return own(buffer, "allocate");
    }
    Handle allocate_pinned(size_t bytes) override {
        static constexpr std::align_val_t alignment{128};
        return {::operator new(bytes, alignment), [](void* memory) { ::operator delete(memory, alignment); }};
    }
    std::unique_ptr<Module> load(const ModuleImage& image) override {
        return compile(image.metal.expand(image.opencl_portable.expand()), image.kernels);
    }

    Handle device_;
};

Candidate describe(const Handle& device, size_t index) {
    // Metal does not give the number of cores. It only sizes launches, and this one lies amid Apple's range.
    constexpr uint32_t cores = 32;
    Id process = required(send<Id>(runtime().class_named("NSProcessInfo"), "processInfo"), "describe the system");
    const Properties properties{.id = "metal:" + std::to_string(index),
                                .name = text_of(send<Id>(device.get(), "name")),
                                .driver = "macOS " + text_of(send<Id>(process, "operatingSystemVersionString")),
                                .is_gpu = true,
                                .memory = send<uint64_t>(device.get(), "recommendedMaxWorkingSetSize"),
                                .shared_memory = send<size_t>(device.get(), "maxThreadgroupMemoryLength"),
                                .compute_units = cores,
                                .largest_allocation = send<size_t>(device.get(), "maxBufferLength")};
    const bool has_addresses = send<bool>(device.get(), "supportsFamily:", family_metal_3);
    return {properties, has_addresses ? "" : properties.name + " does not have Metal 3, which needs macOS 13",
            [=] { return std::make_unique<MetalDevice>(properties, device); }};
}

}  // namespace

std::vector<Candidate> find_devices() {
    runtime().library.require_same_process();
    const Pool pool;
    const Handle all = own(runtime().copy_all_devices(), "list the GPUs");
    std::vector<Candidate> candidates(send<size_t>(all.get(), "count"));
    if (candidates.empty()) throw Failure(SECANT_NO_DEVICE, "Metal found no GPU");
    for (size_t index = 0; index < candidates.size(); ++index)
        candidates[index] =
            describe(own(send<Id>(send<Id>(all.get(), "objectAtIndex:", index), "retain"), "keep a GPU"), index);
    return candidates;
}

}  // namespace secant::device::metal
