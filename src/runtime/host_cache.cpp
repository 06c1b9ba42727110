#include "runtime/host_cache.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "device/lazy.hpp"
#include "device/threads.hpp"

namespace secant::runtime {

#ifdef __x86_64__

void write_back(const void* host, size_t bytes) {
    // A part takes about as long as waking a thread, and a core's own cache holds up to half of `most_per_thread`.
    constexpr size_t line = 64, part = 512 << 10, most_per_thread = 4 << 20;
    static constinit device::Lazy<bool> has_clwb;
    const bool can = has_clwb.get([] {
        unsigned a = 0, b = 0, c = 0, d = 0;
        return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_CLWB) != 0;
    });
    if (!can || bytes < 2 * part || bytes > most_per_thread * device::hardware_threads()) return;
    device::parallel_chunks(bytes, part, [&](size_t first, size_t size) {
        for (size_t at = first; at < first + size; at += line)
            asm volatile("clwb %0" : : "m"(static_cast<const char*>(host)[at]));
    });
}

#else

void write_back(const void*, size_t) {}

#endif

}  // namespace secant::runtime
