// The transform jobs: BLS12-381's scalar field, forward, in place, with natural order on both sides. The time without
// transfers is that of the whole call on a buffer, straight after a call on another, as in a prover.
#include <cstring>
#include <random>

#include "bench/job.hpp"

namespace secant::cli::bench {
namespace {

using Scalar = std::array<uint8_t, 32>;

std::vector<Scalar> random_scalars(std::mt19937_64& random, size_t count) {
    std::vector<Scalar> scalars(count);
    for (Scalar& scalar : scalars) {
        const std::array words{random(), random(), random(), random() % 0x73eda753299d7d48};  // the top word of r
        std::memcpy(scalar.data(), words.data(), scalar.size());
    }
    return scalars;
}

/// Σ outₖ·zᵏ = Σ inⱼ·(zⁿ − 1)/(z·ωʲ − 1), which for a random z fails if any output is wrong. It uses none of the
/// transform's kernels.
bool is_transform(const Context& context, const Curve& curve, const std::vector<Scalar>& in,
                  const std::vector<Scalar>& out, const Scalar& z) {
    const Polynomials field(context, curve, Form::plain);
    const Scalar one{1};
    Buffer ones(context, in.size() * sizeof(Scalar)), terms(context, ones.size());
    ones.write(one);
    for (size_t filled = sizeof(Scalar); filled < ones.size(); filled *= 2) ones.copy(ones, filled, 0, filled);

    field.scale(z, ones, terms);
    std::vector<uint8_t> numerator = field.prefix_products(terms, terms);
    field.subtract(numerator, one, numerator);
    field.scale(ntt_root(curve, in.size()), ones, terms);
    field.prefix_products(terms, terms);
    field.scale(z, terms, terms);
    field.subtract(terms, ones, terms);
    field.invert(terms, terms);
    field.multiply(terms, in, terms);
    field.scale(numerator, terms, terms);
    const std::vector<uint8_t> expected = field.evaluate(terms, one);
    return field.evaluate(out, z) == expected && expected != std::vector<uint8_t>(sizeof(Scalar));
}

Timing forward(const Trial& trial) {
    const Curve curve("bls12-381");
    std::mt19937_64 random(trial.seed);
    const std::vector<Scalar> input = random_scalars(random, trial.size);
    const auto bytes = [](auto& scalars) { return std::span(scalars.front().data(), scalars.size() * sizeof(Scalar)); };

    std::vector<Scalar> on_host = input, from_device(input.size());
    Timing timing{time([&] { ntt(trial.context, curve, on_host, on_host); })};
    {
        Buffer before(trial.context, bytes(input).size()), buffer(trial.context, before.size());
        buffer.write(bytes(input));
        before.write(bytes(on_host));
        ntt(trial.context, curve, before, before);
        timing.kernel_seconds = time([&] { ntt(trial.context, curve, buffer, buffer); });
        buffer.read(bytes(from_device));
    }
    require_right(
        from_device == on_host && is_transform(trial.context, curve, input, on_host, random_scalars(random, 1)[0]),
        trial.context.device().id);
    return timing;
}

}  // namespace

std::vector<Job> ntt_jobs() {
    return {{"ntt", 1 << 20, 1 << 14, forward, true}, {"ntt-large", 1 << 24, 1 << 17, forward, true}};
}

}  // namespace secant::cli::bench
