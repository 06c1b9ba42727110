// What a back end provides. It moves bytes and launches kernels, and knows no cryptography.
#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "device/binary_cache.hpp"
#include "device/memory.hpp"
#include "device/module.hpp"
#include "device/stream.hpp"

namespace secant::device {

/// What was queried from a device. Sizes and launches are derived from these numbers, never from the name.
struct Properties {
    std::string id;  ///< what selects it: "cpu", "cuda:0"
    std::string name;
    std::string driver;
    bool is_gpu = false;
    size_t memory = 0;
    size_t shared_memory = 0;    ///< for one group
    uint32_t compute_units = 0;  ///< multiprocessors, or CPU threads
    size_t largest_allocation = SIZE_MAX;
    double bandwidth = 0;  ///< of its memory, in bytes for each clock of each compute unit; 0 if it is not known
};

/// The kinds of source that a device compiles.
enum class Dialect { cpp_portable, cpp_adx, cuda, opencl_portable, opencl_ptx, hip, metal };

/// The array of CpuEntry in C++ source that is compiled at run time.
constexpr const char* compiled_entry_table = "secant_entries";

/// Safe to use from many threads. It must outlive its buffers, staging memory and streams.
class Device {
public:
    explicit Device(Properties properties);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    const Properties& properties() const { return properties_; }
    /// What no program has taken, if the driver tells.
    virtual std::optional<size_t> free_memory() { return std::nullopt; }

    /// Fails now, and not at its first use, if the memory is not there.
    Handle allocate(size_t bytes);
    Staging allocate_staging(size_t bytes);
    /// Refuses a caller's memory that cannot be the native handle of a Buffer, and waits for work that may write it.
    virtual void accept_foreign(uint8_t* address, size_t bytes);
    virtual std::unique_ptr<Stream> make_stream() = 0;

    virtual std::unique_ptr<Module> load(const ModuleImage& image) = 0;

    virtual Dialect dialect() const = 0;
    /// Compiles a source in that dialect, or finds it in the disk cache. `kernels` must outlive the module.
    virtual std::unique_ptr<Module> compile(const std::string& source, std::span<const KernelInfo> kernels) = 0;

    /// For a device that gave a wrong answer: throws, and so does `require_usable` from then on. What it compiled
    /// leaves the disk cache.
    [[noreturn]] void refuse(const std::string& cause);
    /// Every public call begins with this.
    void require_usable() const;
    /// Whether this is a child's copy after fork(). Its locks and driver state must not be touched, even to free them.
    bool inherited() const;

protected:
    virtual Handle allocate_device(size_t bytes) = 0;
    virtual Handle allocate_pinned(size_t bytes) = 0;

    BinaryCache cache;

private:
    Properties properties_;
    pid_t process_;
    mutable std::mutex mutex_;
    std::string refusal_;
};

/// A device that a back end found, not yet opened.
struct Candidate {
    Properties properties;
    std::string problem;  ///< why it cannot be used; empty if it can
    std::function<std::unique_ptr<Device>()> open;
};

}  // namespace secant::device
