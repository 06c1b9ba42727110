#include "support/residue.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <sstream>

#include "support/environment.hpp"

namespace secant::test {

namespace {

std::atomic<size_t> signalled = 0;

/// Below the frames of the search, and above those that `run_deep` left.
[[gnu::noinline]] void signal_self() {
    std::array<volatile uint8_t, 1 << 15> padding;
    padding[0] = static_cast<uint8_t>(raise(SIGURG));
}

/// The system saves a thread's registers on its stack while it handles a signal.
void save_all_registers() {
    std::signal(SIGURG, [](int) { ++signalled; });
    signal_self();
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        const int thread = std::stoi(task.path().filename());
        const size_t before = signalled;
        if (thread == gettid() || tgkill(getpid(), thread, SIGURG) != 0) continue;
        for (int i = 0; i < 1000 && signalled == before; ++i) usleep(1000);  // a driver's thread may block signals
    }
}

}  // namespace

bool memory_holds(std::span<const uint64_t> hidden) {
    save_all_registers();
    const auto page = static_cast<size_t>(getpagesize());
    std::istringstream maps(read_file("/proc/self/maps"));
    for (std::string line; std::getline(maps, line);) {
        void *start = nullptr, *end = nullptr;
        if (line.find(" rw-p ") == std::string::npos || std::sscanf(line.c_str(), "%p-%p", &start, &end) != 2) continue;
        for (auto* at = static_cast<uint8_t*>(start); at != end; at += page) {
            if (uint8_t resident = 0; mincore(at, page, &resident) != 0 || (resident & 1) == 0) continue;
            for (size_t i = 0; i + 8 <= page; ++i) {
                uint64_t word = 0;
                std::memcpy(&word, at + i, 8);
                if (word == 0) continue;
                // Or the compiler might work out the secret itself, and keep it in memory.
                for (const volatile uint64_t& complement : hidden)
                    if ((word ^ complement) == UINT64_MAX) return true;
            }
        }
    }
    return false;
}

void run_deep(const std::function<void()>& call) {
    std::array<volatile uint8_t, 1 << 16> padding{};
    call();
    padding[0] = 1;
}

std::vector<std::string> cpu_backends() {
    std::vector<std::string> all = backends();
    std::erase_if(all, [](const std::string& backend) { return !backend.starts_with("cpu"); });
    return all;
}

std::string valgrind_for(const std::string& driver) {
    const std::string setting = driver.starts_with("x86-64")               ? "adx"
                                : driver.find("twin") != std::string::npos ? "ifma-twin"
                                                                           : "portable";
    // Larger moves of the stack pointer are changes between the stacks of a warp's lanes.
    return "SECANT_CPU=" + setting + " valgrind --quiet --max-stackframe=200000 ";
}

}  // namespace secant::test
