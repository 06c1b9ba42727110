#include "bench/job.hpp"

#include <chrono>
#include <future>
#include <latch>
#include <random>

namespace secant::cli::bench {

void require_right(bool right, const std::string& who) {
    if (!right) throw Error(SECANT_DEVICE_FAILED, who + " gave a wrong result");
}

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

double time(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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

bool only_last_is_invalid(const std::vector<Verdict>& verdicts) {
    return verdicts.back() == Verdict::invalid &&
           std::ranges::count(verdicts, Verdict::valid) + 1 == std::ssize(verdicts);
}

double time_threads(size_t threads, const std::function<void(size_t)>& work) {
    std::latch ready(static_cast<ptrdiff_t>(threads)), go(1);
    std::vector<std::future<void>> running(threads);
    try {
        for (size_t i = 0; i < threads; ++i)
            running[i] = std::async(std::launch::async, [&, i] {
                ready.count_down();
                go.wait();
                work(i);
            });
    } catch (...) {
        go.count_down();  // those that began must end
        throw;
    }
    ready.wait();
    return time([&] {
        go.count_down();
        for (std::future<void>& thread : running) thread.get();
    });
}

}  // namespace secant::cli::bench
