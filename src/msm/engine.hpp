// What a device needs for sums and other work on points, made on first use.
#pragma once

#include <set>

#include "curves/modules.hpp"
#include "msm/sum.hpp"

namespace secant::msm {

/// Safe to use from many threads. The first kit of each kind for a group loads its kernels and tries them on known
/// answers. A device that fails is refused for good.
class Engine {
public:
    Engine(device::Device& device, device::Transfers& transfers, curves::Modules& modules,
           std::function<void()> release_others)
        : device_(device), transfers_(transfers), modules_(modules), workspaces_(device, std::move(release_others)) {}

    /// Whether sums on this built-in curve need no compiler at run time.
    static bool is_compiled_in(std::string_view curve);

    /// For points.hpp and bases.hpp.
    Kit kit(const Shape& shape);
    SumKit sum_kit(const Shape& shape);

    void release_workspaces() { workspaces_.release(); }

private:
    Kit unchecked_kit(const Shape& shape);
    void check_once(const device::Module& module, const std::function<bool()>& gives_known_answers);

    device::Device& device_;
    device::Transfers& transfers_;
    curves::Modules& modules_;
    Workspaces workspaces_;

    std::mutex mutex_, checking_;
    std::set<const device::Module*> checked_;
    std::unique_ptr<device::Device> host_;
    std::unique_ptr<curves::Modules> host_modules_;
};

}  // namespace secant::msm
