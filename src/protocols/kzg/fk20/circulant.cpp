#include "protocols/kzg/fk20/circulant.hpp"

#include "ec/sizes.h"
#include "protocols.modules.hpp"
#include "protocols/kzg/fk20/steps.kernels.hpp"

namespace secant::fk20 {

const device::Module& steps_of(Runtime& runtime, const Codec& codec) {
    return codec.group.module(runtime, modules::fk20_steps);
}

size_t multiples_bytes(const Codec& codec) { return multiples_coordinates * codec.group.coordinate_bytes; }

Pointer scale_points(const Codec& codec, Execution& execution, Pointer affine, Pointer factors, uint32_t step,
                     size_t count) {
    const Pointer products = execution.scratch(count * codec.group.jacobian_bytes());
    execution.launch(steps_of(execution.runtime, codec), kernels::scale_points, count, products, affine, factors, step,
                     narrow(count), execution.scratch(count * multiples_bytes(codec)));
    return products;
}

void add_rows(const Codec& codec, Execution& execution, Pointer points, size_t rows, size_t length) {
    for (; rows > 1; rows -= rows / 2)
        execution.launch(steps_of(execution.runtime, codec), kernels::add_points, rows / 2 * length, points,
                         points + (rows - rows / 2) * length * codec.group.jacobian_bytes(), narrow(rows / 2 * length));
}

uint32_t Circulant::best_splits() const {
    // A launch takes as long as one multiplication, or as its work, whichever is more.
    const auto cost = [&](size_t multiplications) { return std::max(multiplications, execution.runtime.busy_lanes()); };
    const size_t pairs = rows << (size_bits - 1),
                 most_products =
                     execution.runtime.memory.allowance(runtime::Use::pipeline) / 2 / multiples_bytes(codec);
    uint32_t best = size_bits - 1;
    size_t least = SIZE_MAX;
    for (size_t splits = 0, crossing = 0; splits < size_bits; ++splits) {
        const size_t dense = products(narrow(splits));
        if (dense <= most_products && crossing + cost(dense) <= least) {
            best = narrow(splits);
            least = crossing + cost(dense);
        }
        // The first block's factor is 1. The second split's other one is √−1, which takes two thirds of the time.
        if (splits != 0) crossing += 2 * cost(pairs - (pairs >> splits)) * (splits == 1 ? 2 : 3) / 3;
    }
    return best;
}

void Circulant::apply(Pointer points, uint32_t splits, Pointer root) const {
    const device::Module& steps = steps_of(execution.runtime, codec);
    const size_t count = rows << size_bits, lanes = products(splits);
    const Pointer terms = execution.scratch(lanes * codec.group.jacobian_bytes()),
                  tables = execution.scratch(lanes * multiples_bytes(codec));
    const auto cross = [&](uint32_t done, uint32_t merges) {
        execution.launch(steps, kernels::cross_halves, count / 2, points, done, merges, narrow(count), size_bits, root,
                         tables);
    };
    for (uint32_t done = 0; done < splits; ++done) cross(done, 0);
    execution.launch(steps, kernels::multiply_blocks, lanes, terms, points, splits, narrow(count), size_bits, root,
                     tables);
    add_rows(codec, execution, terms, lanes / count, count);
    execution.launch(steps, kernels::add_points, count, points, terms, narrow(count));
    for (uint32_t done = splits; done-- > 0;) cross(done, 1);
}

}  // namespace secant::fk20
