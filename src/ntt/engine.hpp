// A context's transforms.
#pragma once

#include <list>

#include "msm/kit.hpp"
#include "msm/operand.hpp"
#include "ntt/request.hpp"
#include "poly/checked_modules.hpp"

namespace secant::ntt {

class Plan;

/// Safe to use from many threads.
class Engine {
public:
    Engine(curves::Modules& modules, poly::Workspaces& workspaces);

    /// Transforms the arrays that lie one after another in `in`, as many at a time as fit. `out` may be `in`.
    void transform(const Request& request, Orders orders, const poly::Operand& in, const poly::Operand& out,
                   const secant_monitor& monitor);
    /// The same over G1, all arrays at once. The kit validates and converts the points.
    void transform_points_var(const msm::Kit& kit, const Request& request, Orders orders, const msm::Operand& in,
                              const msm::Operand& out, const secant_monitor& monitor);

    /// For protocols that launch a Plan or a PointTransform among their own kernels.
    const device::Module& scalar_module(const curves::Curve& curve) { return scalars_.get(curve); }
    const device::Module& point_module(const curves::Curve& curve) { return points_.get(curve); }

private:
    std::shared_ptr<const Plan> plan(poly::Workspace& space, const device::Module& module, const Request& request);

    poly::Workspaces& workspaces_;
    poly::CheckedModules scalars_, points_;
    std::mutex mutex_;
    std::list<std::pair<Request, std::shared_ptr<const Plan>>> plans_;  ///< the last used first
};

}  // namespace secant::ntt
