// The simulated GPU. It defines cuda::find_devices, so the linker leaves the real back end out.
#include <atomic>
#include <cstdio>
#include <cstring>
#include <deque>
#include <map>

#include "device/address.hpp"
#include "device/cuda/cuda.hpp"
#include "device/failure.hpp"
#include "device/registry.hpp"
#include "faults/saboteur.hpp"
#include "faults/simulated_memory.hpp"
#include "faults/simulation.hpp"

namespace secant::test {
namespace {

using namespace device;

std::atomic<size_t> live_objects, loaded_modules;

struct Counted {
    Counted() { ++live_objects; }
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    ~Counted() { --live_objects; }
};

/// A buffer or a pinned block. Queued work holds a Handle of each that it uses.
class Block {
public:
    static Handle allocate(Device& cpu, size_t size, Handle reservation = {}) {
        const Staging memory = cpu.allocate_staging(size);
        std::memset(memory.data(), 0xa5, size);
        const std::lock_guard lock(mutex());
        all()[memory.data()] = std::make_shared<Block>(memory, std::move(reservation));
        return {memory.data(), release};
    }

    /// Null for the caller's own memory.
    static Handle around(const void* address) {
        const std::lock_guard lock(mutex());
        const auto next = all().upper_bound(address);
        if (next == all().begin()) return nullptr;
        const std::shared_ptr<Block>& block = std::prev(next)->second;
        return std::less<const void*>()(address, block->memory_.data() + block->memory_.size()) ? block : nullptr;
    }

    Block(Staging memory, Handle reservation) : memory_(std::move(memory)), reservation_(std::move(reservation)) {}

private:
    using Table = std::map<const void*, std::shared_ptr<Block>>;

    // Never destroyed, since a context may outlive them.
    static Table& all() {
        static Table& table = *new Table;
        return table;
    }
    static std::mutex& mutex() {
        static std::mutex& one = *new std::mutex;
        return one;
    }

    static void release(const void* address) {
        const std::lock_guard lock(mutex());
        if (all().extract(address).mapped().use_count() == 1) return;
        std::fputs("simulated GPU: memory was freed while queued work uses it\n", stderr);
        std::abort();
    }

    Staging memory_;
    Handle reservation_;
    Counted counted_;
};

class GpuModule final : public Module {
public:
    GpuModule(std::span<const KernelInfo> kernels, std::shared_ptr<const Module> on_cpu)
        : Module(kernels), code(std::move(on_cpu)) {
        ++loaded_modules;
    }
    std::shared_ptr<const Module> code;

private:
    size_t max_group_size(size_t) const override { return 1; }

    Counted counted_;
};

class GpuStream final : public Stream {
public:
    explicit GpuStream(Device& cpu) : Stream(cpu.properties().shared_memory), cpu_(cpu.make_stream()) {}
    GpuStream(const GpuStream&) = delete;
    GpuStream& operator=(const GpuStream&) = delete;
    ~GpuStream() override { drain(); }

    /// If it fails, what was queued is never done.
    void wait() override try {
        request("a wait");
        drain();
    } catch (...) {
        queue_.clear();
        in_use_.clear();
        throw;
    }

private:
    void drain() {
        for (const auto& work : std::exchange(queue_, {})) work();
        in_use_.clear();
    }

    template <class Byte>
    Byte* use(Byte* address) {
        in_use_.push_back(Block::around(address));
        return address;
    }

    void move(const char* what, void* to, const void* from, size_t bytes) {
        request(what);
        queue_.emplace_back([target = use(to), source = use(from), bytes] { std::memcpy(target, source, bytes); });
    }
    void enqueue_upload(Pointer to, const void* from, size_t bytes) override {
        move("an upload", address(to), from, bytes);
    }
    void enqueue_download(void* to, Pointer from, size_t bytes) override {
        move("a download", to, address(from), bytes);
    }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        move("a copy", address(to), address(from), bytes);
    }
    void enqueue_clear(Pointer to, size_t bytes) override {
        request("a clear");
        queue_.emplace_back([target = use(address(to)), bytes] { std::memset(target, 0, bytes); });
    }

    void enqueue_launch(const Module& module, size_t kernel, Grid grid, std::span<const Argument> given) override {
        request("a launch");
        // A Buffer may move once the launch is queued, so the work gets views of its own.
        const auto views = std::make_shared<std::deque<Buffer>>();
        std::vector<Argument> arguments(given.begin(), given.end());
        for (Argument& argument : arguments)
            if (auto* pointer = std::get_if<Pointer>(&argument))
                pointer->buffer =
                    &views->emplace_back(Handle(Handle(), use(pointer->buffer->native())), pointer->buffer->size());
        queue_.emplace_back([this, views, arguments, grid, name = module.kernel(kernel).name,
                             code = static_cast<const GpuModule&>(module).code,
                             wrong = miscomputed_byte(module.kernel(kernel).name)] {
            cpu_->launch(*code, name, grid, std::span(arguments));
            if (wrong)
                *static_cast<uint8_t*>(address(std::get<Pointer>(arguments[wrong->argument]) + wrong->offset)) ^=
                    wrong->mask;
        });
    }

    std::unique_ptr<Stream> cpu_;
    std::vector<std::function<void()>> queue_;
    std::vector<Handle> in_use_;
    Counted counted_;
};

class Gpu final : public Device {
public:
    explicit Gpu(const Properties& properties) : Device(properties) {}

    std::unique_ptr<Stream> make_stream() override {
        request("making a stream");
        return std::make_unique<GpuStream>(*cpu_);
    }
    std::optional<size_t> free_memory() override { return SimulatedMemory::one().told_free(); }
    Dialect dialect() const override { return cpu_->dialect(); }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        request("a compilation");
        return std::make_unique<GpuModule>(kernels, cpu_->compile(source, kernels));
    }

private:
    Handle allocate_device(size_t bytes) override {
        request("an allocation", SECANT_OUT_OF_MEMORY);
        if (bytes > properties().largest_allocation) throw Failure(SECANT_DEVICE_FAILED, "an allocation is too large");
        return Block::allocate(*cpu_, bytes, SimulatedMemory::one().reserve(bytes));
    }
    Handle allocate_pinned(size_t bytes) override {
        request("pinning", SECANT_OUT_OF_MEMORY);
        return Block::allocate(*cpu_, bytes);
    }
    std::unique_ptr<Module> load(const ModuleImage& image) override {
        request("loading a module");
        // Wide code counts on the steps that the host chooses for a CPU.
        ModuleImage scalar = image;
        scalar.cpu_wide = {};
        return std::make_unique<GpuModule>(image.kernels, cpu_->load(scalar));
    }

    std::unique_ptr<Device> cpu_ = choose_device("cpu").candidate.open();
};

}  // namespace

void secant_simulation_limit(Limits limits) { SimulatedMemory::one().limit(limits); }

SimulationState secant_simulation_state() {
    return {faults_so_far(), live_objects, loaded_modules, SimulatedMemory::one().refusals};
}

}  // namespace secant::test

std::vector<secant::device::Candidate> secant::device::cuda::find_devices() {
    const Properties properties{.id = "cuda:0",
                                .name = "Simulated GPU",
                                .driver = "none: its kernels run on the CPU",
                                .is_gpu = true,
                                .memory = test::SimulatedMemory::total,
                                .shared_memory = 48 << 10,
                                .compute_units = 2,
                                .largest_allocation = test::SimulatedMemory::one().largest_allocation(),
                                .bandwidth = 18};
    return {{properties, "", [=] { return std::make_unique<test::Gpu>(properties); }}};
}
