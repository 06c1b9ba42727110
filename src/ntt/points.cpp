#include "ntt/points.hpp"

#include "device/rounding.hpp"
#include "ntt/codes.h"
#include "ntt/domain.hpp"
#include "ntt/points.kernels.hpp"
#include "poly/host_elements.hpp"

namespace secant::ntt {

PointTransform::PointTransform(poly::Workspace& space, const device::Module& module, const Domain& domain,
                               size_t coordinate_bytes, size_t count)
    : space_(space),
      module_(module),
      count_(static_cast<uint32_t>(count)),
      log_size_(domain.log_size),
      group_size_(32) {
    for (const std::string_view kernel :
         {kernels::spread_points.name, kernels::join_points.name, kernels::gather_points.name})
        group_size_ = module.group_size(kernel, group_size_);
    // Enough groups to fill the device, with tables in at most a quarter of the room.
    const size_t group_bytes = group_size_ * coordinate_bytes * multiples_coordinates;
    const size_t groups =
        std::min({ceil_div(count, group_size_), 16 * size_t{space.device().properties().compute_units},
                  space.available() / 4 / group_bytes});
    groups_ = static_cast<uint32_t>(std::max<size_t>(groups, 1));

    points_ = space.room(3 * coordinate_bytes * count);
    work_ = space.room(3 * coordinate_bytes * count);
    tables_ = space.room(groups_ * group_bytes);
    const poly::HostElements numbers(domain.field, {domain.root, domain.before, domain.after, domain.scale});
    numbers_ = space.input(numbers.operand());
    space.stream().wait();
}

void PointTransform::run(Orders orders, const std::function<void()>& step_done) const {
    const auto step = [&](auto kernel, auto... arguments) {
        space_.stream().launch(module_, kernel, {groups_, group_size_}, arguments..., count_, log_size_, numbers_,
                               tables_);
        space_.stream().wait();
        step_done();
    };
    step(kernels::spread_points, work_, points_, uint32_t{orders.reversed_input});
    for (uint32_t done = 0; done < log_size_; ++done) step(kernels::join_points, work_, done);
    step(kernels::gather_points, points_, work_, uint32_t{orders.reversed_output});
}

}  // namespace secant::ntt
