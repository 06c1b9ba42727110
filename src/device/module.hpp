// Kernels as the host sees them: their code for each back end, and their typed handles.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace secant::device {

class Buffer;

/// The argument for a GLOBAL pointer. The offset must suit the alignment of what it points to.
struct Pointer {
    const Buffer* buffer = nullptr;
    size_t offset = 0;

    Pointer operator+(size_t bytes) const { return {buffer, offset + bytes}; }
};

/// The argument for a SHARED pointer: how much memory each group gets.
struct SharedBytes {
    size_t size;

    /// What it takes up, since each block is aligned for any element.
    size_t padded() const { return (size + 15) / 16 * 16; }
};

using Argument = std::variant<Pointer, SharedBytes, uint32_t, uint64_t>;

/// The generator prints one for each kernel of "file.h" into "file.kernels.hpp". It serves every module of that file.
template <class... Parameters>
struct Kernel {
    std::string_view name;
};

struct KernelInfo {
    std::string_view name;
    std::string_view parameters;  ///< for each Argument alternative in turn, g, s, 4 or 8; r for a g that is const
};

/// Runs one group, of one lane. Pointers are passed as integers.
using CpuEntry = void (*)(const uint64_t* arguments, uint32_t group, uint32_t groups);

struct Compressed {
    std::string_view zstd;
    size_t size = 0;

    /// `dictionary` is the text that it was compressed against, if any.
    std::string expand(std::string_view dictionary = {}) const;
};

/// A module's code for eight elements at once, if it has any.
struct WideEntries {
    const CpuEntry* ifma = nullptr;
    const CpuEntry* twin = nullptr;  ///< with plain C++ in place of the vector instructions
    bool in_warps = false;           ///< whether its lanes meet: see cpu/warp.hpp
};

/// A module that is built into the program. Entry tables are in the order of `kernels`.
struct ModuleImage {
    std::string_view name;
    std::span<const KernelInfo> kernels;
    const CpuEntry* cpu_portable;
    const CpuEntry* cpu_adx;
    Compressed cuda_fatbin;
    Compressed opencl_portable, opencl_ptx;
    Compressed hip, metal;  ///< against the text of `opencl_portable`, which they mostly repeat
    WideEntries cpu_wide{};
    uint32_t threads_per_lane = 1;  ///< 4 in a module of quads, which only CUDA runs
};

struct Grid {
    uint32_t groups;
    uint32_t group_size;  ///< a power of two
};

/// A module that is loaded on a device.
class Module {
public:
    explicit Module(std::span<const KernelInfo> kernels) : kernels_(kernels) {}
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;
    virtual ~Module() = default;

    size_t index_of(std::string_view kernel) const;
    const KernelInfo& kernel(size_t index) const { return kernels_[index]; }

    /// The largest group size, up to `wanted`, with which the device can run the kernel.
    uint32_t group_size(std::string_view kernel, uint32_t wanted) const;

    /// A grid of at least `lanes` lanes. Four warps a group give each of a multiprocessor's schedulers one.
    template <class... Parameters>
    Grid cover(Kernel<Parameters...> kernel, size_t lanes, uint32_t wanted_group_size = 128) const {
        return cover(kernel.name, lanes, wanted_group_size);
    }

protected:
    virtual size_t max_group_size(size_t kernel) const = 0;

private:
    Grid cover(std::string_view kernel, size_t lanes, uint32_t wanted_group_size) const;

    std::span<const KernelInfo> kernels_;
};

}  // namespace secant::device
