// Where the steps of a call run, for work of thousands of field products a lane.
//
// A GPU takes as long for a few such lanes as for thousands, so a small step is quicker on the CPU, unless other calls
// keep that busy. Each step therefore begins and ends in host memory.
#pragma once

#include "runtime/execution.hpp"

namespace secant::runtime {

class Placement {
public:
    enum class Rule { quickest, on_device };

    explicit Placement(Execution& of_call, Rule rule = Rule::quickest)
        : execution(of_call), may_use_host_(rule == Rule::quickest && !of_call.runtime.keeps_small_steps) {}

    /// Runs a step that has work for so many lanes, and waits for it. Nothing that it does counts as progress.
    void run(size_t lanes, const std::function<void(Execution&)>& step);

    /// Runs `count` independent parts, of so many lanes each. If they are for a GPU, two run at a time, so that the
    /// host's work and the copies of one hide behind the kernels of the other. Only those on this thread,
    /// which begins with the first, notice a cancellation.
    void overlap(size_t lanes, size_t count, const std::function<void(Placement&, size_t part)>& run_part);

    /// For a call without items: runs its steps once for the CPU and once for the device, which loads all kernels.
    static void warm_up(Execution& execution, const std::function<void(Placement&)>& steps);

    /// As in confirmation.hpp, if a step has run on the device since the last time.
    void confirm_rejections(std::span<const secant_verdict> verdicts, std::string_view what,
                            const std::function<secant_verdict(Placement& cpu, size_t item)>& judge);

    Execution& execution;  ///< the call's own

private:
    bool may_use_host_, used_device_ = false;
};

}  // namespace secant::runtime
