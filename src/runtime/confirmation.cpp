#include "runtime/confirmation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "device/threads.hpp"

namespace secant::runtime {

void confirm_rejections(Runtime& runtime, Progress& progress, std::span<const secant_verdict> verdicts,
                        std::string_view what, const std::function<secant_verdict(size_t)>& judge) {
    constexpr size_t confirmed_per_core = 8;  // some ten milliseconds of pairings
    std::vector<size_t> rejected, chosen;
    for (size_t i = 0; i < verdicts.size(); ++i)
        if (verdicts[i].code != SECANT_VALID) rejected.push_back(i);
    if (rejected.empty()) return;
    std::sample(rejected.begin(), rejected.end(), std::back_inserter(chosen),
                confirmed_per_core * device::hardware_threads(), std::mt19937(std::random_device()()));
    device::parallel_for(chosen.size(), [&](size_t i) {
        if (judge(chosen[i]).code != verdicts[chosen[i]].code)
            runtime.device.refuse(fmt::format("its verdict on {} differs from the CPU's", what));
        progress.poll();
    });
}

}  // namespace secant::runtime
