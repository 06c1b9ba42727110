// The account of the simulated GPU's memory, which all contexts share with other programs.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>

#include "device/failure.hpp"
#include "device/memory.hpp"
#include "faults/simulation.hpp"

namespace secant::test {

class SimulatedMemory {
public:
    static SimulatedMemory& one() {
        static SimulatedMemory& memory = *new SimulatedMemory;  // never destroyed, since a context may outlive it
        return memory;
    }

    /// The bytes are free again with the handle.
    device::Handle reserve(size_t bytes) {
        const std::lock_guard lock(mutex_);
        if (bytes > unused()) {
            ++refusals;
            throw device::Failure(SECANT_OUT_OF_MEMORY, "the simulated GPU is full");
        }
        used_ += bytes;
        return {nullptr, [this, bytes](void*) { used_ -= bytes; }};
    }

    std::optional<size_t> told_free() {
        const std::lock_guard lock(mutex_);
        return limits_.tells_free_memory ? std::optional(unused()) : std::nullopt;
    }

    void limit(Limits limits) {
        const std::lock_guard lock(mutex_);
        limits_ = limits;
    }
    size_t largest_allocation() {
        const std::lock_guard lock(mutex_);
        return limits_.largest_allocation;
    }

    static constexpr size_t total = size_t{512} << 20;
    std::atomic<size_t> refusals = 0;

private:
    size_t unused() const {
        const size_t left = std::min(limits_.memory, total);
        return left - std::min<size_t>(left, used_);
    }

    std::mutex mutex_;
    Limits limits_;
    std::atomic<size_t> used_ = 0;
};

}  // namespace secant::test
