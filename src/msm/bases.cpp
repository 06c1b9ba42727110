#include "msm/bases.hpp"

#include <algorithm>

#include "msm/plan.hpp"
#include "msm/points.hpp"

namespace secant::msm {

Bases::Bases(const Kit& kit, const Operand& points, size_t most_bytes, bool validate, const secant_monitor& monitor)
    : shape(kit.shape), count(points.count) {
    device::require_argument(count <= most_points, "a set of resident bases may have at most 2^31 - 1 points");
    kit.workspaces.release_all();
    const size_t room = std::min(most_bytes, (kit.device.memory().cap() - kit.device.memory().used()) / 2);
    copies = plan_copies(shape, kit.device.properties(), count,
                         std::min(room / shape.affine_bytes(), most_points) / std::max<size_t>(count, 1));
    memory = kit.device.allocate(copies.points() * count * shape.affine_bytes());

    Progress progress(monitor, count * (copies.points() + (validate ? 1 : 0)));
    if (validate) require_valid(kit, points, 0, progress);
    import_all(kit, points, copy(0), progress);
    for (size_t i = 1; i < copies.count; ++i) double_all(kit, copy(i - 1), copies.bits, copy(i), progress);
    for (size_t done = copies.count; done < copies.points(); done *= 2)
        add_all(kit, copy(0, done), copy(done - copies.count, copies.count), copy(done, done), progress);
}

Operand Bases::copy(size_t index, size_t copy_count) const {
    const size_t size = shape.affine_bytes();
    return {.device = memory.at(index * count * size),
            .count = copy_count * count,
            .size = size,
            .stride = size,
            .stored = true};
}

}  // namespace secant::msm
