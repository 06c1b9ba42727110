#include "device/cuda/cuda.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "device/cuda/driver.hpp"
#include "device/cuda/nvrtc.hpp"
#include "device/cuda_hip/queue.hpp"
#include "device/failure.hpp"

namespace secant::device::cuda {
namespace {

/// The GPU's primary context, which other libraries in the process share. Whatever is made in it keeps it alive.
class Context {
public:
    explicit Context(int gpu) {
        Object context = nullptr;
        driver().context_retain(&context, gpu);
        handle_ = {context, [gpu](Object) { driver().context_release.unchecked(gpu); }};
    }

    static const Driver& api() { return driver(); }

    /// Makes a call in this context, and leaves the thread's own as it was.
    template <class Function, class... Arguments>
    void call(const Function& function, Arguments... arguments) const {
        driver().context_push(handle_.get());
        const std::unique_ptr<void, void (*)(Object)> restore(handle_.get(), pop);
        function(arguments...);
    }

    /// For destructors.
    void call_unchecked(const Call<Object>& function, Object object) const {
        if (driver().context_push.unchecked(handle_.get()) != 0) return;
        function.unchecked(object);
        pop(nullptr);
    }

private:
    static void pop(Object popped) { driver().context_pop.unchecked(&popped); }

    Handle handle_;
};

using CudaModule = cuda_hip::LoadedModule<Context>;

class CudaDevice final : public Device {
public:
    CudaDevice(const Properties& properties, int gpu, int capability)
        : Device(properties), context_(gpu), gpu_(gpu), capability_(capability) {}
    std::unique_ptr<Stream> make_stream() override {
        return std::make_unique<cuda_hip::Queue<Context>>(context_, properties().shared_memory);
    }
    std::optional<size_t> free_memory() override {
        size_t free = 0, total = 0;
        context_.call(driver().memory_info, &free, &total);
        return free;
    }
    void accept_foreign(uint8_t* address, size_t bytes) override {
        for (uint8_t* end : {address, address + bytes - 1}) {
            int gpu = -1, kind = 0;
            driver().pointer_attribute.unchecked(&kind, pointer_memory_type, end);
            driver().pointer_attribute.unchecked(&gpu, pointer_device_ordinal, end);
            require_argument(kind == memory_on_device && gpu == gpu_, "the memory is not on the context's GPU");
        }
        context_.call(driver().context_wait);
    }
    Dialect dialect() const override { return Dialect::cuda; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        const std::string release = properties().driver + " " + driver().library.identity();
        int version = 0;
        driver().version(&version);
        return std::make_unique<CudaModule>(context_, kernels,
                                            compile_module(source, capability_, version, release, cache));
    }

private:
    Handle allocate_device(size_t bytes) override {
        return cuda_hip::make(context_, driver().allocate, driver().free, bytes);
    }
    Handle allocate_pinned(size_t bytes) override {
        return cuda_hip::make(context_, driver().allocate_host, driver().free_host, bytes);
    }
    std::unique_ptr<Module> load(const ModuleImage& image) override {
        return std::make_unique<CudaModule>(context_, image.kernels, image.cuda_fatbin.expand(),
                                            image.threads_per_lane);
    }

    Context context_;
    int gpu_, capability_;
};

std::string version_text(int version) { return fmt::format("{}.{}", version / 1000, version % 1000 / 10); }
std::string capability_text(int capability) { return fmt::format("{}.{}", capability / 10, capability % 10); }

/// Why the built-in kernels cannot run on a gpu, or nothing.
std::string problem_with(const std::string& gpu, int capability, int driver_version) {
    constexpr int toolkit = SECANT_CUDA_VERSION, oldest = SECANT_CUDA_OLDEST;
    if (toolkit == 0) return "this build has no CUDA kernels; build again with the CUDA toolkit installed";
    if (capability < oldest)
        return fmt::format("{} has compute capability {}, and this build supports {} and later", gpu,
                           capability_text(capability), capability_text(oldest));
    // Machine code runs on any driver of the toolkit's major version. PTX needs one that is as new as the toolkit.
    const bool has_machine_code = std::ranges::any_of(std::initializer_list<int>{SECANT_CUDA_NATIVE}, [&](int built) {
        return built / 10 == capability / 10 && built <= capability;
    });
    const int needed = has_machine_code ? toolkit / 1000 * 1000 : toolkit;
    if (driver_version < needed)
        return fmt::format("the driver of {} supports CUDA {}, and this build needs {}", gpu,
                           version_text(driver_version), version_text(needed));
    return "";
}

Candidate describe(int index) {
    int gpu = 0, version = 0;
    driver().device_get(&gpu, index);
    driver().version(&version);
    const auto attribute = [&](Attribute which) {
        int value = 0;
        driver().device_attribute(&value, which, gpu);
        return value;
    };
    std::array<char, 256> name{};
    driver().device_name(name.data(), name.size() - 1, gpu);
    const int capability = 10 * attribute(capability_major) + attribute(capability_minor);
    Properties properties{
        .id = fmt::format("cuda:{}", index),
        .name = name.data(),
        .driver = fmt::format("CUDA {}, compute capability {}", version_text(version), capability_text(capability)),
        .is_gpu = true,
        .shared_memory = static_cast<size_t>(attribute(shared_memory_per_block)),
        .compute_units = static_cast<uint32_t>(attribute(multiprocessors))};
    driver().device_memory(&properties.memory, gpu);
    if (const double clocks = 1.0 * attribute(clock_rate) * properties.compute_units; clocks > 0)
        // Memory moves data on both edges of its clock.
        properties.bandwidth = 2.0 * attribute(memory_clock_rate) * attribute(memory_bus_bits) / 8 / clocks;
    return {properties, problem_with(properties.name, capability, version),
            [=] { return std::make_unique<CudaDevice>(properties, gpu, capability); }};
}

}  // namespace

std::vector<Candidate> find_devices() {
    driver().library.require_same_process();
    driver().init(0);
    int count = 0;
    driver().device_count(&count);
    if (count == 0) throw Failure(SECANT_NO_DEVICE, "the driver found no GPU");
    std::vector<Candidate> candidates(static_cast<size_t>(count));
    for (int index = 0; index < count; ++index) candidates[static_cast<size_t>(index)] = describe(index);
    return candidates;
}

}  // namespace secant::device::cuda
