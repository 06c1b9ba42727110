#include "device/opencl/opencl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "device/failure.hpp"
#include "device/opencl/memory.hpp"
#include "device/opencl/program.hpp"

namespace secant::device::opencl {
namespace {

constexpr std::array<uint8_t, 16> zero_pattern{};

template <class Value>
Value value_of(cl_device_id device, cl_device_info property) {
    Value value{};
    check(runtime().clGetDeviceInfo(device, property, sizeof value, &value, nullptr), "describe a device");
    return value;
}

Memory& memory_of(Pointer pointer) { return *static_cast<Memory*>(pointer.buffer->native()); }

Owned<cl_mem> make_buffer(cl_context context, cl_mem_flags flags, size_t bytes) {
    return make("allocate", runtime().clCreateBuffer, runtime().clReleaseMemObject, context, flags, bytes, nullptr);
}

class OpenclModule final : public Module {
public:
    OpenclModule(Owned<cl_program> program, cl_device_id device, std::span<const KernelInfo> kernels)
        : Module(kernels), program_(std::move(program)) {
        const Runtime& cl = runtime();
        for (const KernelInfo& info : kernels) {
            kernels_.push_back(make("find a kernel", cl.clCreateKernel, cl.clReleaseKernel, program_.get(),
                                    fmt::format("entry_{}", info.name).c_str()));
            check(cl.clGetKernelWorkGroupInfo(kernels_.back().get(), device, CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t),
                                              &group_limits_.emplace_back(), nullptr),
                  "describe a kernel");
        }
    }

    template <class Launch>
    void with_arguments(size_t index, std::span<const Argument> arguments, Launch launch) const {
        // Arguments are state of the kernel object, which all streams share.
        const std::lock_guard lock(mutex_);
        cl_kernel kernel = kernels_[index].get();
        cl_uint position = 0;
        const auto pass = [&](size_t size, const void* value) {
            check(runtime().clSetKernelArg(kernel, position++, size, value), "set an argument");
        };
        for (const Argument& argument : arguments) {
            if (const auto* pointer = std::get_if<Pointer>(&argument)) {
                cl_mem memory = memory_of(*pointer).get();
                const cl_ulong offset = pointer->offset;
                pass(sizeof(cl_mem), &memory);
                pass(sizeof offset, &offset);
            } else if (const auto* bytes = std::get_if<SharedBytes>(&argument)) {
                pass(std::max<size_t>(bytes->padded(), 1), nullptr);
            } else {
                std::visit([&](const auto& integer) { pass(sizeof integer, &integer); }, argument);
            }
        }
        launch(kernel);
    }

private:
    size_t max_group_size(size_t kernel) const override { return group_limits_[kernel]; }

    Owned<cl_program> program_;
    std::vector<Owned<cl_kernel>> kernels_;
    std::vector<size_t> group_limits_;
    mutable std::mutex mutex_;
};

class OpenclStream final : public Stream {
public:
    OpenclStream(cl_context context, Owned<cl_command_queue> queue, size_t shared_memory, std::mutex& ordering)
        : Stream(shared_memory), context_(context), queue_(std::move(queue)), ordering_(ordering) {}
    ~OpenclStream() override { cl_.clFinish(queue_.get()); }

    /// clFinish may succeed though a command was aborted. Only its event must tell.
    void wait() override {
        const std::vector<Owned<cl_event>> queued = std::exchange(events_, {});
        check(cl_.clFinish(queue_.get()), "finish its work");
        for (const Owned<cl_event>& event : queued) {
            cl_int outcome = CL_COMPLETE;
            check(cl_.clGetEventInfo(event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof outcome, &outcome, nullptr),
                  "describe a command");
            check(std::min(outcome, CL_SUCCESS), "complete a command");
        }
    }

private:
    struct Access {
        Memory* memory;
        bool writes;
    };
    static Access reading(Pointer pointer) { return {&memory_of(pointer), false}; }
    static Access writing(Pointer pointer) { return {&memory_of(pointer), true}; }

    template <class Function, class... Arguments>
    void enqueue(const char* action, const std::vector<Access>& accesses, Function* function, Arguments... arguments) {
        const std::lock_guard lock(ordering_);
        std::vector<Owned<cl_event>> conflicts;
        for (const Access access : accesses) access.memory->add_conflicts(queue_.get(), access.writes, conflicts);
        std::vector<cl_event> before;
        for (const Owned<cl_event>& conflict : conflicts) before.push_back(conflict.get());
        cl_event event = nullptr;
        check(function(queue_.get(), arguments..., static_cast<cl_uint>(before.size()),
                       before.empty() ? nullptr : before.data(), &event),
              action);
        events_.emplace_back(event, cl_.clReleaseEvent);
        for (const Access access : accesses) access.memory->note(queue_.get(), access.writes, events_.back());
        check(cl_.clFlush(queue_.get()), action);  // another queue may wait only for a command that has been issued
    }

    void enqueue_upload(Pointer to, const void* from, size_t bytes) override {
        enqueue("upload", {writing(to)}, cl_.clEnqueueWriteBuffer, memory_of(to).get(), CL_FALSE, to.offset, bytes,
                from);
    }
    void enqueue_download(void* to, Pointer from, size_t bytes) override {
        enqueue("download", {reading(from)}, cl_.clEnqueueReadBuffer, memory_of(from).get(), CL_FALSE, from.offset,
                bytes, to);
    }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        enqueue("copy", {reading(from), writing(to)}, cl_.clEnqueueCopyBuffer, memory_of(from).get(),
                memory_of(to).get(), from.offset, to.offset, bytes);
    }
    void enqueue_clear(Pointer to, size_t bytes) override {
        // NVIDIA's driver hangs or faults on a fill that ends 2 GiB or more into a buffer, so zeros are copied there.
        if (to.offset + bytes <= INT32_MAX) return fill_zeros({writing(to)}, memory_of(to).get(), to.offset, bytes);
        constexpr size_t chunk = 4 << 20;
        if (!zeros_) zeros_ = make_buffer(context_, CL_MEM_READ_WRITE, chunk);
        fill_zeros({}, zeros_.get(), 0, chunk);
        for (size_t done = 0; done < bytes; done += chunk)
            enqueue("clear memory", {writing(to)}, cl_.clEnqueueCopyBuffer, zeros_.get(), memory_of(to).get(), 0,
                    to.offset + done, std::min(chunk, bytes - done));
    }
    void fill_zeros(const std::vector<Access>& accesses, cl_mem memory, size_t offset, size_t bytes) {
        // NVIDIA's driver is the quicker the wider the pattern is, up to 16 bytes.
        const size_t width = std::gcd(std::gcd(offset, bytes), zero_pattern.size());
        enqueue("clear memory", accesses, cl_.clEnqueueFillBuffer, memory, zero_pattern.data(), width, offset, bytes);
    }
    void enqueue_launch(const Module& module, size_t index, Grid grid, std::span<const Argument> arguments) override {
        const size_t group_size = grid.group_size, lanes = group_size * grid.groups;
        std::vector<Access> accesses;
        for (size_t i = 0; i < arguments.size(); ++i)
            if (const auto* pointer = std::get_if<Pointer>(&arguments[i]))
                accesses.push_back(module.kernel(index).parameters[i] == 'r' ? reading(*pointer) : writing(*pointer));
        static_cast<const OpenclModule&>(module).with_arguments(index, arguments, [&](cl_kernel kernel) {
            enqueue("launch a kernel", accesses, cl_.clEnqueueNDRangeKernel, kernel, 1, nullptr, &lanes, &group_size);
        });
    }

    const Runtime& cl_ = runtime();
    cl_context context_;  ///< which the queue keeps
    Owned<cl_command_queue> queue_;
    std::mutex& ordering_;
    Owned<cl_mem> zeros_;
    std::vector<Owned<cl_event>> events_;  ///< of the commands since the last wait
};

class OpenclDevice final : public Device {
public:
    OpenclDevice(const Properties& properties, cl_device_id device)
        : Device(properties),
          device_(device),
          // Only NVIDIA's own driver has this extension, and only it takes inline PTX.
          takes_ptx_(text_of(cl_.clGetDeviceInfo, device, cl_device_info{CL_DEVICE_EXTENSIONS})
                         .find("cl_nv_compiler_options") != std::string::npos),
          context_(make("open the device", cl_.clCreateContext, cl_.clReleaseContext, nullptr, 1U, &device_, nullptr,
                        nullptr)),
          mapping_queue_(make_queue()) {}

    std::unique_ptr<Stream> make_stream() override {
        return std::make_unique<OpenclStream>(context_.get(), make_queue(), properties().shared_memory, ordering_);
    }

    Dialect dialect() const override { return takes_ptx_ ? Dialect::opencl_ptx : Dialect::opencl_portable; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        // PoCL compiles a kernel when it is launched, into a cache of its own. Asked for a binary, it compiles them
        // all.
        BinaryCache* used = properties().is_gpu ? &cache : nullptr;
        return std::make_unique<OpenclModule>(build_program(context_.get(), device_, source, used), device_, kernels);
    }

private:
    Owned<cl_command_queue> make_queue() const {
        return make("make a queue", cl_.clCreateCommandQueue, cl_.clReleaseCommandQueue, context_.get(), device_, 0U);
    }

    /// Drivers put off an allocation until its first use, so it is used at once.
    Handle allocate_device(size_t bytes) override {
        auto memory = std::make_shared<Memory>(make_buffer(context_.get(), CL_MEM_READ_WRITE, bytes));
        check(cl_.clEnqueueFillBuffer(mapping_queue_.get(), memory->get(), zero_pattern.data(), 1, 0, 1, 0, nullptr,
                                      nullptr),
              "allocate");
        check(cl_.clFinish(mapping_queue_.get()), "allocate");
        return memory;
    }

    /// Mapping a buffer that the driver allocated on the host is OpenCL's way to pinned memory.
    Handle allocate_pinned(size_t bytes) override {
        const Owned<cl_mem> buffer = make_buffer(context_.get(), CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes);
        cl_int status = CL_SUCCESS;
        void* mapped = cl_.clEnqueueMapBuffer(mapping_queue_.get(), buffer.get(), CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                              0, bytes, 0, nullptr, nullptr, &status);
        check(status, "pin host memory");
        return {mapped, [buffer, queue = mapping_queue_](void* memory) {
                    runtime().clEnqueueUnmapMemObject(queue.get(), buffer.get(), memory, 0, nullptr, nullptr);
                    runtime().clFinish(queue.get());
                }};
    }

    std::unique_ptr<Module> load(const ModuleImage& image) override {
        return compile((takes_ptx_ ? image.opencl_ptx : image.opencl_portable).expand(), image.kernels);
    }

    const Runtime& cl_ = runtime();
    cl_device_id device_;
    bool takes_ptx_;
    Owned<cl_context> context_;
    Owned<cl_command_queue> mapping_queue_;
    std::mutex ordering_;  ///< see memory.hpp
};

/// Calls a function that reports the length of a list, then the list. A failure gives an empty one.
template <class Item, class Query, class... Arguments>
std::vector<Item> list_of(Query* query, Arguments... arguments) {
    cl_uint count = 0;
    if (query(arguments..., 0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
    std::vector<Item> items(count);
    return query(arguments..., count, items.data(), nullptr) == CL_SUCCESS ? items : std::vector<Item>{};
}

/// Khronos's loader splits OCL_ICD_FILENAMES in place. Unless that is undone, programs that this one starts see only
/// the first driver of the list, and so give the same index to another device.
std::vector<cl_platform_id> list_platforms() {
    char* drivers = std::getenv("OCL_ICD_FILENAMES");
    const std::string whole = drivers != nullptr ? drivers : "";
    std::vector<cl_platform_id> platforms = list_of<cl_platform_id>(runtime().clGetPlatformIDs);
    if (drivers != nullptr && whole != drivers) whole.copy(drivers, whole.size());
    return platforms;
}

struct Found {
    cl_device_id device;
    Properties properties;
    std::string problem;
};

Found describe(cl_device_id device) {
    const auto text = [&](cl_device_info property) { return text_of(runtime().clGetDeviceInfo, device, property); };
    Found found{device, {}, ""};
    try {
        found.properties = {.id = "",
                            .name = text(CL_DEVICE_NAME),
                            .driver = text(CL_DEVICE_VERSION) + ", driver " + text(CL_DRIVER_VERSION),
                            .is_gpu = (value_of<cl_device_type>(device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0,
                            .memory = value_of<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE),
                            .shared_memory = value_of<cl_ulong>(device, CL_DEVICE_LOCAL_MEM_SIZE),
                            .compute_units = std::max(value_of<cl_uint>(device, CL_DEVICE_MAX_COMPUTE_UNITS), 1U),
                            .largest_allocation = value_of<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE)};
        if (text(CL_DEVICE_VERSION) < "OpenCL 1.2") found.problem = found.properties.name + " does not have OpenCL 1.2";
        for (const auto& [needed, otherwise] : {std::pair(CL_DEVICE_COMPILER_AVAILABLE, " has no compiler"),
                                                {CL_DEVICE_ENDIAN_LITTLE, " is big-endian"},
                                                {CL_DEVICE_AVAILABLE, " is not available"}})
            if (value_of<cl_bool>(device, needed) == CL_FALSE) found.problem = found.properties.name + otherwise;
    } catch (const Failure& failure) {
        found.problem = failure.what();
    }
    return found;
}

}  // namespace

std::vector<Candidate> find_devices() {
    runtime().library.require_same_process();
    // Loaders and drivers start up in these calls, and some of them race if two threads come first.
    static std::mutex discovery;
    const std::lock_guard lock(discovery);
    std::vector<Found> all;
    for (cl_platform_id platform : list_platforms())
        for (cl_device_id device :
             list_of<cl_device_id>(runtime().clGetDeviceIDs, platform, cl_device_type{CL_DEVICE_TYPE_ALL}))
            all.push_back(describe(device));
    if (all.empty()) throw Failure(SECANT_NO_DEVICE, "no OpenCL platform has a device");
    std::stable_partition(all.begin(), all.end(), [](const Found& found) { return found.properties.is_gpu; });

    std::vector<Candidate> candidates;
    for (Found& found : all) {
        found.properties.id = fmt::format("opencl:{}", candidates.size());
        candidates.push_back({found.properties, found.problem,
                              [found] { return std::make_unique<OpenclDevice>(found.properties, found.device); }});
    }
    return candidates;
}

}  // namespace secant::device::opencl
