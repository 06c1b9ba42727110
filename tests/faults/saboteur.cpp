#include "faults/saboteur.hpp"

#include <dlfcn.h>
#include <execinfo.h>

#include <array>
#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "device/failure.hpp"
#include "faults/simulation.hpp"

namespace secant::test {
namespace {

using Path = std::vector<void*>;

std::mutex mutex;
Fault armed = Fault::none;
bool broken = false;
size_t faults = 0, one_in = 1;
std::set<std::pair<Fault, Path>> struck;
std::string miscomputing_kernel;
WrongBits miscomputed{};

const void* library_of(const void* address) {
    Dl_info info{};
    dladdr(address, &info);
    return info.dli_fbase;
}

Path current_path() {
    std::array<void*, 128> frames{};
    Path path;
    for (void* frame : std::span(frames).first(static_cast<size_t>(backtrace(frames.data(), frames.size()))))
        if (library_of(frame) == library_of(&armed)) path.push_back(frame);
    return path;
}

}  // namespace

void request(const char* what, secant_status status) {
    const std::lock_guard lock(mutex);
    if (!broken) {
        if (armed == Fault::none || !struck.emplace(armed, current_path()).second || struck.size() % one_in != 0)
            return;
        ++faults;
        broken = armed == Fault::lasting;
        armed = Fault::none;
    }
    throw device::Failure(status, std::string("an injected fault in ") + what);
}

std::optional<WrongBits> miscomputed_byte(std::string_view kernel) {
    const std::lock_guard lock(mutex);
    if (kernel != miscomputing_kernel) return std::nullopt;
    miscomputing_kernel.clear();
    ++faults;
    return miscomputed;
}

void secant_simulation_miscompute(const char* kernel, size_t offset, uint8_t mask, size_t argument) {
    const std::lock_guard lock(mutex);
    miscomputing_kernel = kernel;
    miscomputed = {offset, mask, argument};
}

size_t faults_so_far() {
    const std::lock_guard lock(mutex);
    return faults;
}

void secant_simulation_arm(Fault fault) {
    const std::lock_guard lock(mutex);
    armed = fault;
    broken = false;
}

void secant_simulation_forget(size_t spacing) {
    const std::lock_guard lock(mutex);
    struck.clear();
    one_in = spacing;
}

}  // namespace secant::test
