// An ordered queue of copies and launches.
#pragma once

#include <array>

#include "device/memory.hpp"
#include "device/module.hpp"

namespace secant::device {

/// Refuses a range that is not inside its buffer. Returns whether it has any bytes.
bool check_range(Pointer pointer, size_t bytes);

/// Work is done in order, and may overlap that of other streams. Calls may return before it is done, so host memory
/// must stay as it is until `wait` returns. Destroying a stream waits too, and so does a call that the device fails,
/// since its exception will free what earlier work uses. One thread uses a stream at a time.
///
/// The public functions check bounds and arguments, once for all back ends, and do nothing for a size of zero.
class Stream {
public:
    explicit Stream(size_t shared_memory) : shared_memory_(shared_memory) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    virtual ~Stream() = default;

    void upload(Pointer to, const void* from, size_t bytes);
    void download(void* to, Pointer from, size_t bytes);
    /// The two ranges must not overlap.
    void copy(Pointer to, Pointer from, size_t bytes);
    void clear(Pointer to, size_t bytes);

    /// Does not compile if an argument is missing, of another kind, or would be narrowed.
    template <class... Parameters, class... Arguments>
    requires(sizeof...(Parameters) == sizeof...(Arguments)) && requires(Arguments... arguments) {
        (Parameters{arguments}, ...);
    }
    void launch(const Module& module, Kernel<Parameters...> kernel, Grid grid, Arguments... arguments) {
        launch(module, kernel.name, grid, std::array<Argument, sizeof...(Arguments)>{Parameters{arguments}...});
    }

    /// For kernels that are known only at run time. Wrong arguments are refused.
    void launch(const Module& module, std::string_view kernel, Grid grid, std::span<const Argument> arguments);

    /// Marks results of earlier launches as public. See declassify.hpp: only the CPU has a use for it.
    virtual void declassify(Pointer, size_t) {}

    /// Returns when all is done, or throws what went wrong.
    virtual void wait() = 0;

protected:
    virtual void enqueue_upload(Pointer to, const void* from, size_t bytes) = 0;
    virtual void enqueue_download(void* to, Pointer from, size_t bytes) = 0;
    virtual void enqueue_copy(Pointer to, Pointer from, size_t bytes) = 0;
    virtual void enqueue_clear(Pointer to, size_t bytes) = 0;
    virtual void enqueue_launch(const Module& module, size_t kernel, Grid grid,
                                std::span<const Argument> arguments) = 0;

private:
    size_t shared_memory_;
};

}  // namespace secant::device
