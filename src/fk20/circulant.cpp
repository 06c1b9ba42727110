#include "fk20/circulant.hpp"

#include "fk20/steps.kernels.hpp"
#include "ntt/codes.h"

namespace secant::fk20 {

size_t multiples_bytes(const Codec& codec) { return multiples_coordinates * codec.shape.coordinate_bytes; }

Pointer scale_points(const Codec& codec, const Run& run, Pointer affine, Pointer factors, uint32_t step, size_t count) {
    const Pointer products = run.room(count * codec.jacobian_bytes());
    run.launch(codec.steps, kernels::scale_points, count, products, affine, factors, step, narrow(count),
               run.room(count * multiples_bytes(codec)));
    return products;
}

void fold_points(const Codec& codec, const Run& run, Pointer points, size_t rows, size_t length) {
    for (; rows > 1; rows -= rows / 2)
        run.launch(codec.steps, kernels::add_points, rows / 2 * length, points,
                   points + (rows - rows / 2) * length * codec.jacobian_bytes(), narrow(rows / 2 * length));
}

uint32_t Circulant::best_splits() const {
    // A launch takes as long as one multiplication, or as its work, whichever is more.
    const auto cost = [&](size_t multiplications) { return std::max(multiplications, run.engines.busy_lanes()); };
    const size_t pairs = rows << (size_bits - 1), most_products = run.space.available() / 4 / multiples_bytes(codec);
    uint32_t best = size_bits - 1;
    size_t least = SIZE_MAX;
    for (size_t splits = 0, crossing = 0; splits < size_bits; ++splits) {
        const size_t dense = products(narrow(splits));
        if (dense <= most_products && crossing + cost(dense) <= least) {
            best = narrow(splits);
            least = crossing + cost(dense);
        }
        if (splits != 0) crossing += 2 * cost(pairs - (pairs >> splits));  // the first block's factor is 1
    }
    return best;
}

void Circulant::apply(Pointer points, uint32_t splits, Pointer root) const {
    const size_t count = rows << size_bits, lanes = products(splits);
    const Pointer terms = run.room(lanes * codec.jacobian_bytes()), tables = run.room(lanes * multiples_bytes(codec));
    const auto cross = [&](uint32_t done, uint32_t merges) {
        run.launch(codec.steps, kernels::cross_halves, count / 2, points, done, merges, narrow(count), size_bits, root,
                   tables);
    };
    for (uint32_t done = 0; done < splits; ++done) cross(done, 0);
    run.launch(codec.steps, kernels::multiply_blocks, lanes, terms, points, splits, narrow(count), size_bits, root,
               tables);
    fold_points(codec, run, terms, lanes / count, count);
    run.launch(codec.steps, kernels::add_points, count, points, terms, narrow(count));
    for (uint32_t done = splits; done-- > 0;) cross(done, 1);
}

}  // namespace secant::fk20
