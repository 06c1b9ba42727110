#include "runtime/placement.hpp"

#include "device/at_exit.hpp"
#include "device/threads.hpp"
#include "runtime/confirmation.hpp"

namespace secant::runtime {
namespace {

/// A core multiplies about so many times as fast as a lone lane of an H100.
constexpr size_t lanes_per_core = 16;

}  // namespace

void Placement::run(size_t lanes, const std::function<void(Execution&)>& step) {
    Runtime& runtime = execution.runtime;
    const size_t most = lanes_per_core * device::hardware_threads();
    execution.progress.poll();
    if (may_use_host_ && runtime.properties().is_gpu && lanes <= most) {
        const device::AtExit leave([&] { runtime.lanes_on_host -= lanes; });
        const size_t with_these = runtime.lanes_on_host += lanes;
        if (with_these <= most) {
            Execution host(runtime.host(), execution.progress.for_part());
            const Progress::Uncounted uncounted(host.progress);
            step(host);
            return host.wait();
        }
    }
    used_device_ = !runtime.is_cpu();
    const Progress::Uncounted uncounted(execution.progress);
    step(execution);
    execution.wait();
}

void Placement::overlap(size_t lanes, size_t count, const std::function<void(Placement&, size_t)>& run_part) {
    const bool is_for_gpu =
        execution.runtime.properties().is_gpu && lanes > lanes_per_core * device::hardware_threads();
    std::atomic<size_t> next = 1;
    bool helper_used_device = false;
    device::run_with_helpers(is_for_gpu && count > 1 ? 1 : 0, [&](bool is_caller) {
        const device::AtExit stop_other([&] { next = count; });
        Execution own(execution.runtime);
        Placement helper(own, may_use_host_ ? Rule::quickest : Rule::on_device);
        for (size_t part = is_caller ? 0 : next++; part < count; part = next++)
            run_part(is_caller ? *this : helper, part);
        if (!is_caller) helper_used_device = helper.used_device_;
    });
    used_device_ = used_device_ || helper_used_device;
}

void Placement::warm_up(Execution& execution, const std::function<void(Placement&)>& steps) {
    Execution host(execution.runtime.host());
    for (Execution* on : {&host, &execution}) {
        Placement placement(*on, Rule::on_device);
        steps(placement);
    }
}

void Placement::confirm_rejections(std::span<const secant_verdict> verdicts, std::string_view what,
                                   const std::function<secant_verdict(Placement&, size_t)>& judge) {
    if (!std::exchange(used_device_, false)) return;
    runtime::confirm_rejections(execution.runtime, execution.progress, verdicts, what, [&](size_t item) {
        Execution host(execution.runtime.host(), execution.progress.for_part());
        Placement cpu(host);
        return judge(cpu, item);
    });
}

}  // namespace secant::runtime
