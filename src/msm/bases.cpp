#include "msm/bases.hpp"

#include <algorithm>

#include "msm/modules.hpp"
#include "msm/plan.hpp"

namespace secant::msm {

Bases::Bases(Execution& execution, ec::Group of_group, const Array& points, size_t most_bytes, runtime::Use use)
    : group(std::move(of_group)), count(points.count) {
    runtime::require(count <= most_points, "a set of resident bases may have at most 2^31 - 1 points");
    Runtime& runtime = execution.runtime;
    // A driver takes memory for kernels too, so they come before the table is sized.
    const ec::Points batch(execution, group);
    load_modules(runtime, group);

    const size_t copy_bytes = count * group.affine_bytes();
    const auto plan = [&](size_t most_each) {
        const size_t allowed =
            std::min({most_bytes, runtime.memory.allowance(use), most_points * group.affine_bytes()});
        return plan_copies(group, runtime.properties(), count,
                           std::min(most_each, allowed / std::max(copy_bytes, group.affine_bytes())));
    };
    try {
        execution.fit(plan(SIZE_MAX).points(), [&](size_t each) {
            copies = plan(each);
            if (copies.points() > 1) runtime.memory.require_twice(copies.points() * copy_bytes);
            memory = execution.allocate(copies.points() * copy_bytes);
        });
    } catch (const runtime::NoMemory&) {
        if (copy_bytes > runtime.memory.cap() - runtime.memory.used()) throw;
        on_host.resize(copy_bytes);
    }

    execution.progress.begin(count * copies.points());
    fill(batch, points);
}

Bases::Bases(Execution& execution, ec::Group of_group, const Array& points, Copies wanted)
    : group(std::move(of_group)),
      count(points.count),
      copies(wanted),
      memory(execution.allocate(copies.points() * count * group.affine_bytes())) {
    fill(ec::Points(execution, group), points);
}

void Bases::fill(const ec::Points& batch, const Array& points) const {
    batch.import_all(points, "`points`", copy(0));
    for (size_t i = 1; i < copies.count; ++i) batch.double_all(copy(i - 1), copies.bits, copy(i));
    for (size_t done = copies.count; done < copies.points(); done *= 2)
        batch.add_all(copy(0, done), copy(done - copies.count, copies.count), copy(done, done));
}

Array Bases::copy(size_t index, size_t copy_count) const {
    const Array stored = group.stored(memory.at(index * count * group.affine_bytes()), copy_count * count);
    return on_host.empty() ? stored : Array::of(on_host, stored.size, stored.layout);
}

}  // namespace secant::msm
