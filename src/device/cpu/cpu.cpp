#include "device/cpu/cpu.hpp"

#include <sys/mman.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <new>

#include "device/address.hpp"
#include "device/cpu/compiler.hpp"
#include "device/cpu/frames.hpp"
#include "device/cpu/instructions.hpp"
#include "device/cpu/warp.hpp"
#include "device/declassify.hpp"
#include "device/failure.hpp"
#include "device/threads.hpp"

namespace secant::device::cpu {
namespace {

constexpr size_t shared_memory = 48 << 10;  // what every CUDA GPU has
constexpr size_t huge_page = 2 << 20;

class CpuModule final : public Module {
public:
    CpuModule(const ModuleImage& image, Instructions instructions)
        : Module(image.kernels),
          entries(has_adx(instructions) ? image.cpu_adx : image.cpu_portable),
          wide_entries(instructions == Instructions::ifma        ? image.cpu_wide.ifma
                       : instructions == Instructions::ifma_twin ? image.cpu_wide.twin
                                                                 : nullptr),
          in_warps(image.cpu_wide.in_warps) {}
    CpuModule(std::span<const KernelInfo> kernels, Handle table)
        : Module(kernels), entries(static_cast<const CpuEntry*>(table.get())), table_(std::move(table)) {}
    const CpuEntry* entries;
    const CpuEntry* wide_entries = nullptr;
    bool in_warps = false;

private:
    size_t max_group_size(size_t) const override { return 1; }

    Handle table_;  ///< keeps a module loaded that was compiled at run time
};

/// Wide kernels get this many times the SHARED memory that their launch asks for: eight elements in 52-bit limbs take
/// up to 10.7 times the space of one, and blocks stay aligned for vectors.
constexpr size_t wide_shared_scale = 12;

/// This thread's. It would not fit every stack.
uint8_t* wide_shared_memory() {
    struct alignas(64) Memory {
        std::array<uint8_t, wide_shared_scale * shared_memory> bytes;
    };
    thread_local const std::unique_ptr<Memory> memory(new Memory);
    return memory->bytes.data();
}

/// Does its work at once.
class CpuStream final : public Stream {
public:
    CpuStream() : Stream(shared_memory) {}
    void declassify(Pointer data, size_t bytes) override { device::declassify(address(data), bytes); }
    void wait() override {}

private:
    /// Longer copies are shared among threads, since one core reaches only a fraction of the memory's bandwidth.
    static constexpr size_t copy_chunk = 1 << 20;

    static void copy_bytes(void* to, const void* from, size_t bytes) {
        parallel_chunks(bytes, copy_chunk, [&](size_t first, size_t size) {
            std::memcpy(static_cast<uint8_t*>(to) + first, static_cast<const uint8_t*>(from) + first, size);
        });
    }

    void enqueue_upload(Pointer to, const void* from, size_t bytes) override { copy_bytes(address(to), from, bytes); }
    void enqueue_download(void* to, Pointer from, size_t bytes) override { copy_bytes(to, address(from), bytes); }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override {
        copy_bytes(address(to), address(from), bytes);
    }
    void enqueue_clear(Pointer to, size_t bytes) override {
        parallel_chunks(bytes, copy_chunk,
                        [&](size_t first, size_t size) { std::memset(address(to + first), 0, size); });
    }

    void enqueue_launch(const Module& module, size_t kernel, Grid grid, std::span<const Argument> arguments) override {
        constexpr size_t most_arguments = 32;
        require_argument(arguments.size() <= most_arguments, "a kernel may have at most 32 parameters");
        const auto& own = static_cast<const CpuModule&>(module);
        const bool shares = own.kernel(kernel).parameters.find('s') != std::string_view::npos;
        // The groups of a warp would have the same SHARED memory.
        const bool is_wide =
            own.wide_entries != nullptr && !(own.in_warps && (grid.groups < least_warp_lanes || shares));
        const bool in_warps = is_wide && own.in_warps;
        const CpuEntry entry = (is_wide ? own.wide_entries : own.entries)[kernel];
        parallel_ranges(ceil_div(grid.groups, in_warps ? warp_lanes : 1), [&](Ranges& ranges) {
            alignas(16) std::array<uint8_t, shared_memory> on_stack;
            uint8_t* const shared = is_wide && shares ? wide_shared_memory() : on_stack.data();
            const size_t scale = is_wide ? wide_shared_scale : 1;
            std::array<uint64_t, most_arguments> values;
            size_t shared_bytes = 0;
            for (size_t i = 0; i < arguments.size(); ++i) {
                values[i] = argument_value(arguments[i], shared_bytes);
                if (std::holds_alternative<SharedBytes>(arguments[i]))
                    values[i] = reinterpret_cast<uintptr_t>(shared + scale * values[i]);
            }
            if (in_warps)
                run_in_warps(entry, values.data(), grid.groups, ranges);
            else
                ranges.for_each([&](size_t group) { entry(values.data(), narrow(group), grid.groups); });
            explicit_bzero(shared, scale * shared_bytes);
            is_wide ? wipe_frames<wide_frame_bytes>() : wipe_frames<scalar_frame_bytes>();
        });
    }
};

class CpuDevice final : public Device {
public:
    CpuDevice(const Properties& properties, Instructions instructions)
        : Device(properties), instructions_(instructions) {}
    std::unique_ptr<Stream> make_stream() override { return std::make_unique<CpuStream>(); }
    void accept_foreign(uint8_t*, size_t) override {}
    Dialect dialect() const override { return has_adx(instructions_) ? Dialect::cpp_adx : Dialect::cpp_portable; }
    std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) override {
        return std::make_unique<CpuModule>(kernels,
                                           load_symbol(compile_shared_object(source, cache), compiled_entry_table));
    }

private:
    Handle allocate_device(size_t bytes) override {
        // Transforms, buckets and tables are read all over, so with small pages most reads would miss the TLB.
        const bool is_large = bytes >= 2 * huge_page;
        const std::align_val_t alignment{is_large ? huge_page : 128};
        void* const made = ::operator new(bytes, alignment, std::nothrow);
        if (made == nullptr) throw Failure(SECANT_OUT_OF_MEMORY, "the host is out of memory");
#ifdef MADV_HUGEPAGE
        if (is_large) madvise(made, bytes, MADV_HUGEPAGE);  // only advice: the memory serves without
#endif
        return {made, [alignment](void* memory) { ::operator delete(memory, alignment); }};
    }
    Handle allocate_pinned(size_t bytes) override { return allocate_device(bytes); }
    std::unique_ptr<Module> load(const ModuleImage& image) override {
        return std::make_unique<CpuModule>(image, instructions_);
    }

    Instructions instructions_;
};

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
    const Instructions instructions = chosen_instructions();
    const Properties properties{.id = "cpu",
                                .name = model_name(),
                                .driver = description(instructions),
                                .memory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                                .shared_memory = shared_memory,
                                .compute_units = static_cast<uint32_t>(hardware_threads())};
    return {{properties, "", [=] { return std::make_unique<CpuDevice>(properties, instructions); }}};
}

}  // namespace secant::device::cpu
