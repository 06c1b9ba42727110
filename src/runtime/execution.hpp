// One call on one device: its stream, its scratch memory, its progress and its cancellation.
//
// Algorithms enqueue their work on an execution and do not wait, so a protocol can queue several and share memory and
// results between them. Nothing has reached the host, and no check has been made, until `wait` returns.
#pragma once

#include "device/rounding.hpp"
#include "runtime/array.hpp"
#include "runtime/errors.hpp"
#include "runtime/quads.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

struct ExecutionOptions {
    /// Scratch and staging memory are wiped before the pool gets them back, also after a failure.
    bool secret = false;
    /// For a short part of a call that waits for nothing while it holds memory: the thread of that call.
    std::thread::id helps{};
};

/// One thread uses it at a time. Its destructor waits for what is queued, so declare buffers before it.
class Execution {
public:
    explicit Execution(Runtime& on, const secant_monitor& monitor = {}, ExecutionOptions options = {});
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;
    ~Execution();

    Runtime& runtime;
    Progress progress;

    device::Stream& stream();

    /// Launches at least `lanes` lanes. A job too small to fill the device gets groups of 32 lanes, which spread over
    /// all multiprocessors.
    template <class Kernel, class... Arguments>
    void launch(const device::Module& module, Kernel kernel, size_t lanes, Arguments... arguments) {
        const uint32_t group_size = lanes < 2 * runtime.busy_lanes() ? 32 : 128;
        stream().launch(module, kernel, module.cover(kernel, lanes, group_size), arguments...);
    }
    template <class Kernel, class... Arguments>
    void launch(const WithQuads& modules, Kernel kernel, size_t lanes, Arguments... arguments) {
        launch(modules.for_lanes(lanes), kernel, lanes, arguments...);
    }

    /// Runs `step` on this thread in the next `wait`, once the device is done. An exception that leaves the Scope
    /// drops it.
    void then(std::function<void()> step);
    /// Counts the items as done in the next `wait`.
    void advance_when_done(size_t items);
    /// Keeps an object that queued work uses alive until then.
    void keep(std::shared_ptr<const void> object) { kept_.push_back(std::move(object)); }
    void wait();
    /// The same, but a secret execution queues the wipe of its spare scratch afterwards, so that it overlaps the host's
    /// work. The next `wait` waits for it.
    void wait_before_wiping();

    // Memory. All of these throw NoMemory.

    /// Memory for work on this stream, until the innermost Scope ends. Earlier work may still be using it. If it is
    /// the first of several sizes, `capacity` is the largest.
    Pointer scratch(size_t bytes, size_t capacity = 0);
    Pointer cleared_scratch(size_t bytes);
    /// Scratch that no queued work uses, so it can be filled from another stream.
    Pointer input_scratch(size_t bytes);
    /// Memory that the caller keeps. If it is dropped while this execution lives, as by an exception, it lasts until
    /// queued work is done.
    device::Buffer allocate(size_t bytes);
    /// Pinned host memory, until the next `wait` ends. Taking scratch may wait, so do that first.
    uint8_t* staging(size_t bytes, size_t capacity = 0);

    /// When it ends, the scratch that was taken in it is free for later work, and for other calls after the next wait.
    class Scope {
    public:
        explicit Scope(Execution& execution);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Execution& execution_;
        size_t blocks_, first_step_;
        int exceptions_ = std::uncaught_exceptions();
    };

    /// Runs `work(size)` in a Scope, and returns that size. If it throws NoMemory it runs again: when other calls have
    /// given back enough, or else with a smaller size, down to 1. So it must take its memory before it overwrites an
    /// input.
    size_t fit(size_t size, const std::function<void(size_t size)>& work);

    /// Runs `work(first, count)` for as many items at a time as fit, if each needs about `bytes_each`. It waits after
    /// each chunk and counts its items, and nothing else, as progress.
    void in_chunks(size_t count, size_t bytes_each, const std::function<void(size_t first, size_t count)>& work,
                   size_t most = SIZE_MAX);

    // Copies. Host memory that they read is free again when they return, unless it is pinned.

    /// Into input_scratch, whose first `bytes` no queued work uses.
    void upload(Pointer to, const void* from, size_t bytes);
    Pointer upload(const std::ranges::contiguous_range auto& items) { return input(Array::of(items, 1)).device; }
    /// The same for items that lie anywhere; see Transfers::gather.
    Pointer gather(size_t count, size_t size, const Transfers::Source& item);
    /// Whether the array is on the device, and aligned.
    bool is_usable(const Array& array, size_t alignment) const;
    /// The array itself if it is usable, else a copy.
    Array input(const Array& array, size_t alignment = 1);

    /// The array itself if it is usable, else scratch from which to `deliver` it.
    Array output(const Array& array, size_t alignment = 1);
    /// Brings what `output` gave to its place. It may wait.
    void deliver(const Array& to, Pointer from);
    void scatter(Transfers::Target item, Pointer from, size_t count, size_t size);
    /// Hands `read` a copy of a few bytes, as a step of the next `wait`.
    void download_then(Pointer from, size_t bytes, std::function<void(const uint8_t*)> read);
    /// Waits.
    std::vector<uint8_t> download(Pointer from, size_t bytes);

private:
    template <class Take>
    auto taking(Take take);
    void settle();
    void wipe_spare_scratch();
    void run_steps();
    void give_back_staging(std::list<device::Staging>& staging, std::vector<size_t>& used) noexcept;

    ExecutionOptions options_;
    std::thread::id holder_;
    std::unique_ptr<device::Stream> stream_;
    bool busy_ = false;                ///< the stream may have work, or an error
    std::list<Block> blocks_, spare_;  ///< in an open Scope; and out of one, but perhaps in use by queued work
    size_t refused_need_ = 0;          ///< what was held and wanted at the last NoMemory
    std::list<device::Staging> staging_;
    std::vector<size_t> staging_used_;  ///< of each
    std::vector<std::function<void()>> steps_;
    size_t steps_done_ = 0;
    std::vector<std::shared_ptr<const void>> kept_;
    std::vector<std::shared_ptr<device::Buffer>> allocated_;
};

}  // namespace secant::runtime
