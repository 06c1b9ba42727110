#include "ntt/points.hpp"

#include "ec/points.hpp"
#include "ec/sizes.h"
#include "field/host_elements.hpp"
#include "ntt.modules.hpp"
#include "ntt/domain.hpp"
#include "ntt/points.kernels.hpp"
#include "ntt/self_test.hpp"

namespace secant::ntt {
namespace {

const device::Module& tested_module(Runtime& runtime, const Request& request) {
    const device::Module& module = runtime.kernels.module(modules::ntt_points, *request.curve);
    runtime.kernels.self_test(&module, "NTT over points",
                              [&] { return points_give_known_answers(runtime, request.curve); });
    return module;
}

/// From `affine` to `jacobian`, which may be the same place. Calls `step_done` after each of log_size + 2 steps.
void enqueue_stages(Execution& execution, const Request& request, Orders orders, Pointer affine, Pointer jacobian,
                    size_t count, const std::function<void()>& step_done) {
    Runtime& runtime = execution.runtime;
    const Domain domain(request);
    const device::Module& module = tested_module(runtime, request);
    uint32_t group_size = 32;
    for (const std::string_view kernel :
         {kernels::spread_points.name, kernels::join_points.name, kernels::gather_points.name})
        group_size = module.group_size(kernel, group_size);
    // Enough groups to fill the device, as far as their tables fit.
    const size_t coordinate_bytes = request.curve->base.storage_bits / 8,
                 group_bytes = group_size * coordinate_bytes * multiples_coordinates;
    const size_t groups =
        std::max<size_t>(std::min({ceil_div(count, group_size), 16 * size_t{runtime.properties().compute_units},
                                   runtime.memory.allowance(runtime::Use::chunk) / group_bytes}),
                         1);

    const Execution::Scope scope(execution);
    const Pointer work = execution.scratch(3 * coordinate_bytes * count),
                  tables = execution.scratch(groups * group_bytes),
                  numbers = execution.upload(
                      field::bytes_of(domain.field, {domain.root, domain.before, domain.after, domain.scale}));
    const auto step = [&](auto kernel, auto... arguments) {
        execution.stream().launch(module, kernel, {narrow(groups), group_size}, arguments..., narrow(count),
                                  domain.log_size, numbers, tables);
        step_done();
    };
    step(kernels::spread_points, work, affine, uint32_t{orders.reversed_input});
    for (uint32_t done = 0; done < domain.log_size; ++done) step(kernels::join_points, work, done);
    step(kernels::gather_points, jacobian, work, uint32_t{orders.reversed_output});
}

}  // namespace

Pointer transform_stored_var(Execution& execution, const Request& request, Pointer affine, size_t count) {
    const Pointer jacobian = execution.scratch(3 * count * (request.curve->base.storage_bits / 8));
    enqueue_stages(execution, request, {}, affine, jacobian, count, [] {});
    return jacobian;
}

void transform_points_var(Execution& execution, const Request& request, Orders orders, const Array& in,
                          const Array& out) {
    runtime::require(in.count <= INT32_MAX, "a call transforms fewer than 2^31 points");
    const ec::Group group(request.curve);
    const ec::Points batch(execution, group);
    execution.progress.begin(Domain(request).log_size + 2);
    tested_module(execution.runtime, request);
    if (in.count == 0) return;

    const Pointer points = execution.scratch(in.count * group.jacobian_bytes());
    {
        const runtime::Progress::Uncounted uncounted(execution.progress);
        batch.import_all(in, "`input`", group.stored(points, in.count));
    }
    enqueue_stages(execution, request, orders, points, points, in.count, [&] {
        execution.wait();
        execution.progress.advance(1);
    });
    // All stages are reported, so the call can no longer be cancelled.
    Execution unwatched(execution.runtime);
    unwatched.in_chunks(out.count, group.xyzz_bytes(), [&](size_t first, size_t count) {
        ec::Points(unwatched, group).normalize(points + first * group.jacobian_bytes(), out.part(first, count));
    });
}

}  // namespace secant::ntt
