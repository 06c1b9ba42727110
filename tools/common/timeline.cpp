#include "common/timeline.hpp"

#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace secant::cli {
namespace {

const auto start = std::chrono::steady_clock::now();

#ifdef __APPLE__
constexpr long units_per_kib = 1024;
#else
constexpr long units_per_kib = 1;
#endif

}  // namespace

double elapsed_seconds() { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); }

void mark_time(const char* event) {
    if (std::getenv("SECANT_TIMELINE") == nullptr) return;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::fprintf(stderr, "timeline: %s: %.6f s, %ld KiB\n", event, elapsed_seconds(), usage.ru_maxrss / units_per_kib);
}

}  // namespace secant::cli
