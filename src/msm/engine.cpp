#include "msm/engine.hpp"

#include <algorithm>

#include "device/registry.hpp"
#include "msm/known_answers.hpp"

namespace secant::modules {
extern const curves::Family msm_steps, msm_accumulate, msm_strands;
extern const device::ModuleImage msm_sort;
}  // namespace secant::modules

namespace secant::msm {

void Engine::check_once(const device::Module& module, const std::function<bool()>& gives_known_answers) {
    const auto checked = [&] {
        const std::lock_guard lock(mutex_);
        return checked_.contains(&module);
    };
    if (checked()) return;
    const std::lock_guard one_at_a_time(checking_);
    device_.require_usable();  // it may have been refused while this thread waited
    if (checked()) return;
    if (!gives_known_answers()) device_.refuse("it gave a wrong result in the known-answer check");
    const std::lock_guard lock(mutex_);
    checked_.insert(&module);
}

bool Engine::is_compiled_in(std::string_view curve) {
    return std::ranges::count(modules::msm_steps.members, curve, &curves::Family::Member::curve) != 0;
}

Kit Engine::unchecked_kit(const Shape& shape) {
    return {shape, device_, transfers_, workspaces_, modules_.get(modules::msm_steps, *shape.curve, shape.group)};
}

Kit Engine::kit(const Shape& shape) {
    const Kit kit = unchecked_kit(shape);
    check_once(kit.steps, [&] { return points_give_known_answers(kit); });
    return kit;
}

SumKit Engine::sum_kit(const Shape& shape) {
    SumKit kit{unchecked_kit(shape), device_.module(modules::msm_sort),
               modules_.get(modules::msm_accumulate, *shape.curve, shape.group)};
    if (!device_.properties().is_gpu) kit.strands = &modules_.get(modules::msm_strands, *shape.curve, shape.group);
    // For any other curve the CPU would need a compiler of its own.
    if (device_.properties().is_gpu && shape.built_in) {
        const std::lock_guard lock(mutex_);
        if (!host_modules_) {
            host_ = device::choose_device("cpu").candidate.open(0);
            host_modules_ = std::make_unique<curves::Modules>(*host_);
        }
        kit.host = host_.get();
        kit.host_steps = &host_modules_->get(modules::msm_steps, *shape.curve, shape.group);
    }
    check_once(kit.accumulate, [&] { return sums_give_known_answers(kit); });
    return kit;
}

}  // namespace secant::msm
