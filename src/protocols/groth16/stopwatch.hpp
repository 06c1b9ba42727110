// Times the stages of a proof for whoever asked, by waiting after each.
#pragma once

#include <chrono>

#include "runtime/execution.hpp"
#include "secant/groth16.h"

namespace secant::groth16 {

class Stopwatch {
public:
    explicit Stopwatch(secant_groth16_stages* stages) : stages_(stages) {}
    bool is_running() const { return stages_ != nullptr; }
    void lap(double secant_groth16_stages::*stage, runtime::Execution* queued = nullptr) {
        if (stages_ == nullptr) return;
        if (queued != nullptr) queued->wait();
        const auto now = std::chrono::steady_clock::now();
        stages_->*stage += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    secant_groth16_stages* stages_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace secant::groth16
