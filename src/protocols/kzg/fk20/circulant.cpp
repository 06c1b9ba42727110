#include "protocols/kzg/fk20/circulant.hpp"

#include "protocols.modules.hpp"
#include "protocols/kzg/fk20/sizes.h"
#include "protocols/kzg/fk20/steps.kernels.hpp"

namespace secant::fk20 {

runtime::WithQuads steps_of(Runtime& runtime, const Codec& codec) {
    return codec.group.module(runtime, modules::fk20_steps, modules::fk20_quads);
}

size_t multiples_bytes(const Codec& codec) { return term_coordinates * codec.group.coordinate_bytes; }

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

Circulant::Dense Circulant::best_dense(const runtime::WithQuads& steps, uint32_t splits) const {
    // The doublings are 57% of a multiplication, and each term's table and additions the rest. A CPU's wide code has no
    // sums that share them.
    const size_t terms = size_t{1} << (size_bits - splits - 1);
    Dense best{1, terms, steps.time(products(splits))};
    for (size_t each = 2; execution.runtime.properties().is_gpu && each <= std::min<size_t>(terms, 8); ++each) {
        const size_t parts = ceil_div(terms, each);
        const double time = steps.time(parts * rows << size_bits) * (0.57 + 0.46 * static_cast<double>(each));
        if (time < best.time || as_for_many_rows) best = {each, parts, time};
    }
    return best;
}

uint32_t Circulant::best_splits() const {
    const runtime::WithQuads steps = steps_of(execution.runtime, codec);
    const size_t pairs = rows << (size_bits - 1),
                 most_products =
                     execution.runtime.memory.allowance(runtime::Use::pipeline) / 2 / multiples_bytes(codec);
    uint32_t best = size_bits - 1;
    double crossing = 0, least = std::numeric_limits<double>::max();
    for (uint32_t splits = 0; splits < size_bits; ++splits) {
        const double time = crossing + best_dense(steps, splits).time;
        if (products(splits) <= most_products && time <= least) {
            best = splits;
            least = time;
        }
        // The first block's factor is 1. The second split's other one is √−1, which has half the doublings.
        const double busy = 1 - 1.0 / (1U << splits), full = steps.time(pairs);
        if (splits != 0) crossing += 2 * std::max(full * busy, std::min(full, 1.0)) * (splits == 1 ? 0.6 : 1);
    }
    return best;
}

void Circulant::apply(Pointer points, uint32_t splits, Pointer root) const {
    const runtime::WithQuads all = steps_of(execution.runtime, codec),
                             steps = as_for_many_rows ? all.without_quads() : all;
    const Dense dense = best_dense(steps, splits);
    const size_t count = rows << size_bits, lanes = dense.parts * count;
    const Pointer terms = execution.scratch(lanes * codec.group.jacobian_bytes()),
                  tables = execution.scratch(lanes * dense.terms_each * multiples_bytes(codec)),
                  factors = execution.scratch(scalar_bytes << size_bits);
    const auto cross = [&](uint32_t done, uint32_t merges) {
        execution.launch(steps, kernels::cross_halves, count / 2, points, done, merges, narrow(count), size_bits, root,
                         tables);
    };
    execution.launch(steps.plain, kernels::list_factors, size_t{1} << (size_bits - 1), factors, splits, size_bits,
                     root);
    for (uint32_t done = 0; done < splits; ++done) cross(done, 0);
    execution.launch(steps, kernels::multiply_blocks, lanes, terms, points, factors, size_bits - splits, narrow(count),
                     size_bits, narrow(dense.terms_each), tables);
    add_rows(codec, execution, terms, dense.parts, count);
    execution.launch(steps, kernels::add_points, count, points, terms, narrow(count));
    for (uint32_t done = splits; done-- > 0;) cross(done, 1);
}

}  // namespace secant::fk20
