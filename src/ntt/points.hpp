// A batch of transforms over G1, in a workspace.
#pragma once

#include "ntt/request.hpp"
#include "poly/workspace.hpp"

namespace secant::ntt {

struct Domain;

class PointTransform {
public:
    /// Takes all the room that it needs for `count` points, which are fewer than 2^31.
    PointTransform(poly::Workspace& space, const device::Module& module, const Domain& domain, size_t coordinate_bytes,
                   size_t count);

    /// Where `run` finds affine points in the kernels' own form, and leaves Jacobian ones in Montgomery form.
    device::Pointer points() const { return points_; }
    /// Calls `step_done` after each of log_size + 2 steps, which may throw.
    void run(Orders orders, const std::function<void()>& step_done) const;

private:
    poly::Workspace& space_;
    const device::Module& module_;
    uint32_t count_, log_size_, group_size_, groups_;
    device::Pointer points_, work_, numbers_, tables_;
};

}  // namespace secant::ntt
