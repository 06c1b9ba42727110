#include "cli/bench/verdicts.hpp"

#include <random>

namespace secant::cli::bench {

std::vector<Verdict> damage_some(const Trial& trial, const std::function<void(size_t)>& damage) {
    std::mt19937_64 random(trial.seed);
    std::vector<Verdict> expected(trial.size, Verdict::valid);
    for (size_t first = 0; first < trial.size; first += 100) {
        const size_t i = first + random() % 100;
        if (i >= trial.size) break;
        damage(i);
        expected[i] = Verdict::invalid;
    }
    return expected;
}

Timing time_both_ways(const Trial& trial, const std::function<std::vector<Verdict>(const Monitor&)>& call,
                      const std::function<bool(const std::vector<Verdict>&)>& right) {
    std::vector<Verdict> verdicts;
    Timing timing{time([&] { verdicts = call({}); })};
    require_right(right(verdicts), trial.context.device().id);
    try {
        double seconds = 0;
        require_right(right(call({.kernel_seconds = &seconds})), trial.context.device().id);
        timing.kernel_seconds = seconds;
    } catch (const Error& error) {
        if (error.status() != SECANT_OUT_OF_MEMORY) throw;  // else the batch cannot be on the device all at once
    }
    return timing;
}

}  // namespace secant::cli::bench
