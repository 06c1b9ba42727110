// Modules and streams for CUDA and HIP. A `Context` gives the table of driver functions as `api()`, and calls them on
// its GPU with `call` and `call_unchecked`.
#pragma once

#include <string>
#include <vector>

#include "device/address.hpp"
#include "device/cuda_hip/call.hpp"
#include "device/stream.hpp"
#include "device/waiter.hpp"

namespace secant::device::cuda_hip {

/// The object keeps a copy of its context.
template <class Context, class Create, class Destroy, class... Arguments>
Handle make(const Context& context, const Create& create, const Destroy& destroy, Arguments... arguments) {
    Object object = nullptr;
    context.call(create, &object, arguments...);
    return {object, [context, &destroy](Object made) { context.call_unchecked(destroy, made); }};
}

template <class Context>
class LoadedModule final : public Module {
public:
    LoadedModule(const Context& context, std::span<const KernelInfo> kernels, std::string code, uint32_t threads = 1)
        : Module(kernels),
          threads_per_lane(threads),
          code_(std::move(code)),
          handle_(make(context, Context::api().module_load, Context::api().module_unload, code_.c_str())) {
        for (const KernelInfo& info : kernels) {
            context.call(Context::api().module_function, &functions.emplace_back(), handle_.get(),
                         ("entry_" + std::string(info.name)).c_str());
            context.call(Context::api().function_attribute, &group_limits_.emplace_back(),
                         function_max_threads_per_block, functions.back());
        }
    }

    std::vector<Object> functions;
    uint32_t threads_per_lane;

private:
    size_t max_group_size(size_t kernel) const override {
        return static_cast<size_t>(group_limits_[kernel]) / threads_per_lane;
    }

    std::string code_;  ///< HIP does not promise to copy it
    Handle handle_;
    std::vector<int> group_limits_;
};

template <class Context>
class Queue final : public Stream {
public:
    Queue(const Context& context, size_t shared_memory)
        : Stream(shared_memory),
          context_(context),
          stream_(make(context, api().stream_create, api().stream_destroy, stream_non_blocking)),
          done_(make(context, api().event_create, api().event_destroy, event_blocking_sync | event_disable_timing)) {}

    ~Queue() override { context_.call_unchecked(api().stream_wait, stream_.get()); }

    /// Waits on an event, which sleeps. On the stream, every waiting thread would spin for as long as it takes.
    void wait() override {
        context_.call(api().event_record, done_.get(), stream_.get());
        context_.call([&] {
            waiter_.wait([&] { return api().event_query.unchecked(done_.get()) == not_ready; },
                         [&] { api().event_wait(done_.get()); });
        });
    }

private:
    static const auto& api() { return Context::api(); }

    void enqueue_upload(Pointer to, const void* from, size_t bytes) override {
        context_.call(api().upload, address(to), from, bytes, stream_.get());
    }
    void enqueue_download(void* to, Pointer from, size_t bytes) override {
        context_.call(api().download, to, address(from), bytes, stream_.get());
    }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        context_.call(api().copy, address(to), address(from), bytes, stream_.get());
    }
    void enqueue_clear(Pointer to, size_t bytes) override {
        context_.call(api().fill, address(to), uint8_t{0}, bytes, stream_.get());
    }

    void enqueue_launch(const Module& module, size_t kernel, Grid grid, std::span<const Argument> arguments) override {
        // The driver reads as many bytes of each value as its parameter has, and they are little-endian.
        std::vector<uint64_t> values(arguments.size());
        std::vector<void*> addresses;
        size_t shared = 0;
        for (size_t i = 0; i < arguments.size(); ++i) {
            values[i] = argument_value(arguments[i], shared);
            addresses.push_back(&values[i]);
        }
        const auto& loaded = static_cast<const LoadedModule<Context>&>(module);
        context_.call(api().launch, loaded.functions[kernel], grid.groups, 1U, 1U,
                      grid.group_size * loaded.threads_per_lane, 1U, 1U, static_cast<unsigned>(shared), stream_.get(),
                      addresses.data(), nullptr);
    }

    Context context_;
    Handle stream_, done_;
    Waiter waiter_;
};

}  // namespace secant::device::cuda_hip
