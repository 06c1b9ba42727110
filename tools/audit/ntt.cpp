// Transforms of scalars and of points.
#include "secant/ntt.hpp"

#include <bit>

#include "audit/known_point.hpp"

namespace secant::cli::audit {
namespace {

/// The largest size up to `wanted` that the field has.
size_t fitting(const Trial& trial, size_t wanted) {
    return std::min(std::bit_floor(wanted), size_t{1} << trial.group.curve.two_adicity());
}

/// Both directions, with and without a coset, and each pair of orders.
std::vector<NttOptions> variants() {
    constexpr Order natural = Order::natural, mirrored = Order::bit_reversed;
    return {{false, natural, natural, false},
            {true, mirrored, natural, true},
            {false, natural, mirrored, true},
            {true, mirrored, mirrored, false}};
}

void scalars(Trial& trial) {
    const Field& f = trial.fr;
    const auto work = [&](NttOptions options) -> Work {
        return [&, options](const Context& context, const Operands& in) mutable {
            if (in.size() == 2) options.root = in[0];
            Blob data = in.back();
            ntt(context, trial.group.curve, data, data, options);
            return data;
        };
    };
    const size_t size = fitting(trial, 64);
    const Blob root = ntt_root(trial.group.curve, size), coefficients = f.mixed(trial.random, size);
    Blob values, x = f.number(1);
    for (size_t k = 0; k < size; ++k, x = f.multiply(x, root)) values = join({values, f.evaluate(coefficients, x)});
    trial.known(work({}), {coefficients}, values);
    trial.known(work({.inverse = true}), {values}, coefficients);
    trial.negative(work({}), {flipped(root), coefficients}, refused());

    const size_t total = std::bit_floor(32 * trial.size);
    const Blob many = f.mixed(trial.random, total);
    for (NttOptions options : variants())
        for (const size_t each : {fitting(trial, total), fitting(trial, total / 8)}) {
            options.count = total / each;
            trial.compare(work(options), {many});
        }
}

void points(Trial& trial) {
    const Field& f = trial.fr;
    const size_t bytes = trial.group.point_bytes();
    const auto work = [&](const NttOptions& options) -> Work {
        return [&, options](const Context& context, const Operands& in) {
            const size_t count = in[0].size() / bytes;
            Blob out(in[0].size(), 0xa5);
            ntt_points_var(context, trial.group.curve, {in[0].data(), count}, {out.data(), count}, options);
            return out;
        };
    };
    // The constant term is chosen so that the value at the root is the known point.
    const size_t size = fitting(trial, 8);
    const Blob root = ntt_root(trial.group.curve, size), higher = f.uniform(trial.random, size - 1);
    const Blob constant = f.subtract(known_scalar(), f.multiply(f.evaluate(higher, root), root));
    const Blob input = multiples(trial.cpu, trial.group, join({constant, higher}));
    const Work second = [&](const Context& context, const Operands& in) {
        return items(work({})(context, in), bytes, 1);
    };
    trial.known(abridged(trial, second), {input}, known_point(trial));
    trial.negative(work({}), {flipped(input)}, refused());
    for (const NttOptions& options : variants())
        trial.compare(work(options), {mixed_points(trial, fitting(trial, trial.size / 4))});
}

}  // namespace

std::vector<Operation> ntt_operations() {
    return {{"ntt", Secrecy::constant_time, Scope::curves, scalars},
            {"ntt-points", Secrecy::public_only, Scope::curves, points}};
}

}  // namespace secant::cli::audit
