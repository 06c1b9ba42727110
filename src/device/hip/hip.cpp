#include "device/hip/hip.hpp"

#include <array>

#include "device/cuda_hip/queue.hpp"
#include "device/failure.hpp"
#include "device/hip/runtime.hpp"

namespace secant::device::hip {
namespace {

/// HIP has no contexts, only each thread's current GPU.
struct Gpu {
    static const Runtime& api() { return runtime(); }

    /// Makes a call on this GPU, and leaves the thread's own as it was.
    template <class Function, class... Arguments>
    void call(const Function& function, Arguments... arguments) const {
        int previous = 0;
        api().get_device(&previous);
        api().set_device(index);
        const std::unique_ptr<int, void (*)(int*)> restore(&previous,
                                                           [](int* gpu) { api().set_device.unchecked(*gpu); });
        function(arguments...);
    }

    /// For destructors.
    void call_unchecked(const Call<Object>& function, Object object) const {
        int previous = 0;
        if (api().get_device.unchecked(&previous) != 0 || api().set_device.unchecked(index) != 0) return;
        function.unchecked(object);
        api().set_device.unchecked(previous);
    }

    int index;
};

class HipDevice final : public Device {
public:
    HipDevice(const Properties& properties, Gpu gpu, std::string architecture)
        : Device(properties), gpu_(gpu), architecture_(std::move(architecture)) {}
    std::unique_ptr<Stream> make_stream() override {
        return std::make_unique<cuda_hip::Queue<Gpu>>(gpu_, properties().shared_memory);
    }
    std::optional<size_t> free_memory() override {
        size_t free = 0, total = 0;
        gpu_.call(runtime().memory_info, &free, &total);
        return free;
    }
    Dialect dialect() const override { return Dialect::hip; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        return std::make_unique<cuda_hip::LoadedModule<Gpu>>(gpu_, kernels,
                                                             compile_code_object(source, architecture_, cache));
    }

private:
    Handle allocate_device(size_t bytes) override {
        return cuda_hip::make(gpu_, runtime().allocate, runtime().free, bytes);
    }
    Handle allocate_pinned(size_t bytes) override {
        return cuda_hip::make(gpu_, runtime().allocate_host, runtime().free_host, bytes, 0U);
    }
    std::unique_ptr<Module> load(const ModuleImage& image) override {
        return compile(image.hip.expand(image.opencl_portable.expand()), image.kernels);
    }

    Gpu gpu_;
    std::string architecture_;
};

/// Such as "gfx90a:sramecc+:xnack-"; empty if there is none. Only hipDeviceProp_t has it, whose layout changes between
/// releases. In each the GPU's name comes first, and the only other text that could begin so is this one.
std::string architecture_of(int index) {
    constexpr size_t name_bytes = 256;
    alignas(8) std::array<char, 8192> properties{};
    runtime().device_properties(properties.data(), index);
    const size_t at = std::string_view(properties.data(), properties.size()).find("gfx", name_bytes);
    return at == std::string_view::npos ? "" : &properties[at];
}

Candidate describe(int index) {
    const auto attribute = [&](Attribute which) {
        int value = 0;
        runtime().device_attribute(&value, which, index);
        return static_cast<uint32_t>(value);
    };
    std::array<char, 256> name{};
    runtime().device_name(name.data(), name.size() - 1, index);
    const std::string architecture = architecture_of(index);
    const auto [major, minor, patch] = version();
    Properties properties{.id = "hip:" + std::to_string(index),
                          .name = name.data(),
                          .driver = "HIP " + std::to_string(major) + "." + std::to_string(minor) + "." +
                                    std::to_string(patch) + ", " + architecture,
                          .is_gpu = true,
                          .shared_memory = attribute(shared_memory_per_block),
                          .compute_units = attribute(multiprocessors)};
    runtime().device_memory(&properties.memory, index);
    return {properties, architecture.empty() ? properties.name + " does not name an AMD architecture" : "",
            [=] { return std::make_unique<HipDevice>(properties, Gpu{index}, architecture); }};
}

}  // namespace

std::vector<Candidate> find_devices() {
    constexpr Result no_device = 100;
    runtime().library.require_same_process();
    int count = 0;
    if (const Result result = runtime().device_count.unchecked(&count); result != 0 && result != no_device)
        fail(result, "hipGetDeviceCount");
    if (count == 0) throw Failure(SECANT_NO_DEVICE, "the driver found no GPU");
    std::vector<Candidate> candidates(static_cast<size_t>(count));
    for (int index = 0; index < count; ++index) candidates[static_cast<size_t>(index)] = describe(index);
    return candidates;
}

}  // namespace secant::device::hip
