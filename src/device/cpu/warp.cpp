#include "device/cpu/warp.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <memory>

#include "device/cpu/frames.hpp"
#include "device/cpu/meeting.h"
#include "device/failure.hpp"

namespace secant::device::cpu {

#ifdef __x86_64__
namespace {

/// Kernels need little of it, but a signal's handler may run there too. Pages that are not touched cost nothing.
constexpr size_t stack_bytes = 256 << 10, guard_bytes = 64 << 10;
/// What `switch_stack` keeps on a stack below its return address.
constexpr size_t saved_registers = 6;

/// Leaves this stack, noting its top in `from`, and returns on the one that was left at `to`. The C library's
/// swapcontext makes a system call each time, and verifying a signature would take ten.
__attribute__((naked, noinline)) void switch_stack(void** /* from */, void* /* to */) {
    asm("pushq %rbp; pushq %rbx; pushq %r12; pushq %r13; pushq %r14; pushq %r15\n"
        "movq %rsp, (%rdi); movq %rsi, %rsp\n"
        "popq %r15; popq %r14; popq %r13; popq %r12; popq %rbx; popq %rbp; ret");
}

struct Unmap {
    void operator()(uint8_t* memory) const { munmap(memory, guard_bytes + stack_bytes); }
};

struct Lane {
    std::unique_ptr<uint8_t, Unmap> memory;
    void* stack = nullptr;
    const WarpStep* step = nullptr;  ///< that it waits for
    void* request = nullptr;
};

/// The lane that this thread is running, if any.
thread_local Lane* current = nullptr;

/// One thread's lanes.
class Warp {
public:
    Warp() {
        for (Lane& lane : lanes_) {
            void* const memory =
                mmap(nullptr, guard_bytes + stack_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            if (memory != MAP_FAILED) lane.memory.reset(static_cast<uint8_t*>(memory));
            if (!lane.memory || mprotect(lane.memory.get() + guard_bytes, stack_bytes, PROT_READ | PROT_WRITE) != 0)
                throw Failure(SECANT_OUT_OF_MEMORY, "the host is out of memory");
            // As if `serve` had been called from address 0, where a debugger's trace ends.
            auto* const start = reinterpret_cast<uintptr_t*>(lane.memory.get() + guard_bytes + stack_bytes) - 2;
            *start = reinterpret_cast<uintptr_t>(&serve);
            lane.stack = start - saved_registers;
        }
    }

    static Warp& of_this_thread() {
        thread_local Warp warp;
        return warp;
    }

    void run(CpuEntry entry, const uint64_t* arguments, uint32_t groups, Ranges& warps) {
        entry_ = entry;
        arguments_ = arguments;
        groups_ = groups;
        warps_ = &warps;
        next_ = end_ = 0;
        size_t most_used = 0;
        for (bool is_full = true; is_full; finish()) {
            // A lane takes group after group until one waits, so vectors stay full and light kernels never switch.
            phase_ = Phase::filling;
            size_t used = 0;
            for (; used < warp_lanes && is_full; ++used) {
                resume(lanes_[used]);
                is_full = lanes_[used].step != nullptr;
            }
            most_used = std::max(most_used, used);
        }
        phase_ = Phase::wiping;
        for (size_t i = 0; i < most_used; ++i) resume(lanes_[i]);
    }

    void pause(Lane& lane) const { switch_stack(&lane.stack, own_stack_); }

private:
    enum class Phase { filling, finishing, wiping };

    [[noreturn]] static void serve() {
        Warp& warp = of_this_thread();
        for (Lane& lane = *current;; warp.pause(lane)) {
            while (warp.phase_ == Phase::filling && warp.has_group())
                warp.entry_(warp.arguments_, static_cast<uint32_t>(warp.next_++), warp.groups_);
            if (warp.phase_ == Phase::wiping) wipe_frames<scalar_frame_bytes>();
        }
    }

    bool has_group() {
        if (next_ < end_) return true;
        next_ = warps_->next.fetch_add(warps_->length) * warp_lanes;
        end_ = std::min<size_t>(next_ + warps_->length * warp_lanes, groups_);
        return next_ < end_;
    }

    void resume(Lane& lane) {
        lane.step = nullptr;
        current = &lane;
        switch_stack(&own_stack_, lane.stack);
        current = nullptr;
    }

    /// Takes steps until no lane waits.
    void finish() {
        phase_ = Phase::finishing;
        const auto rank = [](const Lane& lane) { return lane.step != nullptr ? lane.step->rank : UINT32_MAX; };
        while (const WarpStep* const step = std::ranges::min_element(lanes_, {}, rank)->step) {
            std::array<void*, warp_lanes> requests{};
            uint32_t count = 0;
            for (const Lane& lane : lanes_)
                if (lane.step == step) requests[count++] = lane.request;
            std::fill(requests.begin() + count, requests.end(), requests[0]);
            step->take(requests.data(), count);
            for (Lane& lane : lanes_)
                if (lane.step == step) resume(lane);
        }
    }

    std::array<Lane, warp_lanes> lanes_;
    void* own_stack_ = nullptr;
    CpuEntry entry_ = nullptr;
    const uint64_t* arguments_ = nullptr;
    uint32_t groups_ = 0;
    Ranges* warps_ = nullptr;
    size_t next_ = 0, end_ = 0;  ///< of the groups that this thread has taken and not begun
    Phase phase_ = Phase::filling;
};

}  // namespace

bool meet(const WarpStep& step, void* request) {
    Lane* const lane = current;
    if (lane == nullptr) return false;
    lane->step = &step;
    lane->request = request;
    Warp::of_this_thread().pause(*lane);
    return true;
}

void run_in_warps(CpuEntry entry, const uint64_t* arguments, uint32_t groups, Ranges& warps) {
    Warp::of_this_thread().run(entry, arguments, groups, warps);
}
#else
void run_in_warps(CpuEntry, const uint64_t*, uint32_t, Ranges&) {
    throw Failure(SECANT_INTERNAL_ERROR, "wide code is built only for x86-64");
}
#endif

}  // namespace secant::device::cpu
