#include "poly/engine.hpp"

#include "poly/known_answers.hpp"
#include "poly/operations.hpp"

namespace secant::modules {
extern const curves::Family poly_operations;
}

namespace secant::poly {

Engine::Engine(curves::Modules& modules, Workspaces& workspaces)
    : workspaces_(workspaces), modules_(modules, workspaces, modules::poly_operations, gives_known_answers) {}

void Engine::run(const curves::Curve& curve, size_t element_bytes, bool montgomery,
                 const std::function<void(const Operations&)>& work) {
    const device::Module& module = modules_.get(curve);
    workspaces_.run([&](Workspace& space) { work({space, module, element_bytes, montgomery}); });
}

}  // namespace secant::poly
