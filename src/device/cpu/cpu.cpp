#include "device/cpu/cpu.hpp"

#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <new>

#include "device/address.hpp"
#include "device/cpu/compiler.hpp"
#include "device/declassify.hpp"
#include "device/failure.hpp"
#include "device/huge_pages.hpp"
#include "device/threads.hpp"

namespace secant::device::cpu {
namespace {

constexpr size_t shared_memory = 48 << 10;  // what every CUDA GPU has

class CpuModule final : public Module {
public:
    CpuModule(const ModuleImage& image, bool adx)
        : Module(image.kernels), entries(adx ? image.cpu_adx : image.cpu_portable) {}
    CpuModule(std::span<const KernelInfo> kernels, Handle table)
        : Module(kernels), entries(static_cast<const CpuEntry*>(table.get())), table_(std::move(table)) {}
    const CpuEntry* entries;

private:
    size_t max_group_size(size_t) const override { return 1; }

    Handle table_;  ///< keeps a module loaded that was compiled at run time
};

/// Erases what kernels left below the caller's frame: any of them may have had a witness for an operand.
__attribute__((noinline)) void wipe_frames() {
    std::array<uint8_t, 16 << 10> frames;  // G2 of a curve of 768 bits takes the most, under half of this
    explicit_bzero(frames.data(), frames.size());
}

/// Does its work at once.
class CpuStream final : public Stream {
public:
    CpuStream() : Stream(shared_memory) {}
    void declassify(Pointer data, size_t bytes) override { device::declassify(address(data), bytes); }
    void wait() override {}

private:
    void enqueue_upload(Pointer to, const void* from, size_t bytes) override { std::memcpy(address(to), from, bytes); }
    void enqueue_download(void* to, Pointer from, size_t bytes) override { std::memcpy(to, address(from), bytes); }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        std::memcpy(address(to), address(from), bytes);
    }
    void enqueue_clear(Pointer to, size_t bytes) override { std::memset(address(to), 0, bytes); }

    void enqueue_launch(const Module& module, size_t kernel, Grid grid, std::span<const Argument> arguments) override {
        const CpuEntry entry = static_cast<const CpuModule&>(module).entries[kernel];
        constexpr size_t most_arguments = 32;
        require_argument(arguments.size() <= most_arguments, "a kernel may have at most 32 parameters");
        parallel_ranges(grid.groups, [&](Ranges& groups) {
            alignas(16) std::array<uint8_t, shared_memory> shared;
            std::array<uint64_t, most_arguments> values;
            const auto shared_start = reinterpret_cast<uintptr_t>(shared.data());
            size_t next_shared = shared_start;
            for (size_t i = 0; i < arguments.size(); ++i) values[i] = argument_value(arguments[i], next_shared);
            groups.for_each([&](size_t group) { entry(values.data(), narrow(group), grid.groups); });
            explicit_bzero(shared.data(), next_shared - shared_start);
            wipe_frames();
        });
    }
};

class CpuDevice final : public Device {
public:
    CpuDevice(const Properties& properties, bool adx) : Device(properties), adx_(adx) {}
    std::unique_ptr<Stream> make_stream() override { return std::make_unique<CpuStream>(); }
    void accept_foreign(uint8_t*, size_t) override {}
    Dialect dialect() const override { return adx_ ? Dialect::cpp_adx : Dialect::cpp_portable; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        return std::make_unique<CpuModule>(kernels,
                                           load_symbol(compile_shared_object(source, cache), compiled_entry_table));
    }

private:
    Handle allocate_device(size_t bytes) override try {
        return {HugePageAllocator<uint8_t>().allocate(bytes),
                [bytes](uint8_t* memory) { HugePageAllocator<uint8_t>().deallocate(memory, bytes); }};
    } catch (const std::bad_alloc&) {
        throw Failure(SECANT_OUT_OF_MEMORY, "the host is out of memory");
    }
    Handle allocate_pinned(size_t bytes) override { return allocate_device(bytes); }
    std::unique_ptr<Module> load(const ModuleImage& image) override { return std::make_unique<CpuModule>(image, adx_); }

    bool adx_;
};

bool uses_adx() {
    const char* variable = std::getenv("SECANT_CPU");
    const std::string choice = variable != nullptr ? variable : "";
    if (!choice.empty() && choice != "adx" && choice != "portable")
        throw Failure(SECANT_NO_DEVICE, "SECANT_CPU must be adx or portable, not '" + choice + "'");
#ifdef __x86_64__
    unsigned a = 0, b = 0, c = 0, d = 0;
    const bool listed = __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_BMI2) != 0 && (b & bit_ADX) != 0;
    return choice.empty() ? listed : choice == "adx";
#else
    return false;
#endif
}

std::string model_name() {
#ifdef __APPLE__
    std::array<char, 256> name{};
    size_t size = name.size() - 1;
    if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) return name.data();
#endif
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);)
        if (line.starts_with("model name") && line.find(": ") != std::string::npos)
            return line.substr(line.find(": ") + 2);
    return "CPU";
}

}  // namespace

std::vector<Candidate> find_devices() {
    const bool adx = uses_adx();
    const Properties properties{.id = "cpu",
                                .name = model_name(),
                                .driver = adx ? "x86-64 mulx/adx" : "portable C",
                                .memory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                                .shared_memory = shared_memory,
                                .compute_units = static_cast<uint32_t>(hardware_threads())};
    return {{properties, "", [=] { return std::make_unique<CpuDevice>(properties, adx); }}};
}

}  // namespace secant::device::cpu
