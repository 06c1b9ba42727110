// A context's polynomial operations.
#pragma once

#include "poly/checked_modules.hpp"

namespace secant::poly {

struct Operations;

/// Safe to use from many threads.
class Engine {
public:
    Engine(curves::Modules& modules, Workspaces& workspaces);

    /// Calls `work` with the operations of the curve's scalar field, and waits for them.
    void run(const curves::Curve& curve, size_t element_bytes, bool montgomery,
             const std::function<void(const Operations&)>& work);

private:
    Workspaces& workspaces_;
    CheckedModules modules_;
};

}  // namespace secant::poly
