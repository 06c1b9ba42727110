// A family's modules, each of which must give known answers before it is trusted.
#pragma once

#include <set>

#include "curves/modules.hpp"
#include "poly/workspace.hpp"

namespace secant::poly {

/// Safe to use from many threads.
class CheckedModules {
public:
    using Check = bool (*)(Workspace&, const device::Module&, const curves::Curve&);

    CheckedModules(curves::Modules& modules, Workspaces& workspaces, const curves::Family& family, Check check)
        : modules_(modules), workspaces_(workspaces), family_(family), check_(check) {}

    /// Refuses the device if the check fails.
    const device::Module& get(const curves::Curve& curve) {
        const device::Module& module = modules_.get(family_, curve);
        const std::lock_guard lock(mutex_);
        if (trusted_.contains(&module)) return module;
        workspaces_.run([&](Workspace& space) {
            space.device().require_usable();  // it may have been refused while this thread waited
            if (!check_(space, module, curve))
                space.device().refuse("it gave a wrong result in the known-answer check of " +
                                      std::string(family_.file));
        });
        trusted_.insert(&module);
        return module;
    }

private:
    curves::Modules& modules_;
    Workspaces& workspaces_;
    const curves::Family& family_;
    Check check_;
    std::mutex mutex_;
    std::set<const device::Module*> trusted_;
};

}  // namespace secant::poly
