// Batches of operations on single points.
#include "audit/known_point.hpp"

namespace secant::cli::audit {
namespace {

void validate(Trial& trial) {
    const size_t bytes = trial.group.point_bytes();
    const Work work = [&](const Context& context, const Operands& in) {
        return codes(validate_points(context, trial.group, {in[0].data(), in[0].size() / bytes}));
    };
    const Blob point = multiples(trial.cpu, trial.group, known_scalar()), infinity(bytes);
    trial.known(work, {join({point, infinity})}, {SECANT_VALID, SECANT_VALID});
    const Blob unreduced = join({trial.fp.modulus, Blob(bytes - trial.fp.bytes)});
    trial.negative(work, {join({flipped(point), unreduced, point})},
                   {SECANT_MALFORMED, SECANT_MALFORMED, SECANT_VALID});
    // On these curves b is a square, and (0, √b) has order 3.
    if (trial.group.group == Group::g1 && trial.name.starts_with("bls12"))
        trial.negative(work, {join({trial.fp.number(0), trial.fp.number(trial.name == "bls12-381" ? 2 : 1)})},
                       {SECANT_INVALID});
    trial.compare(work, {damaged(mixed_points(trial, trial.size), bytes, trial.random)});
}

void multiply_generator(Trial& trial) {
    const Work work = [&](const Context& context, const Operands& in) {
        return multiples(context, trial.group, in[0]);
    };
    trial.known(abridged(trial, work), {known_scalar()}, known_point(trial));
    const Field& f = trial.fr;
    trial.compare(work, {join({f.mixed(trial.random, trial.size), f.modulus, Blob(f.bytes, 0xff)})});
}

void multiply(Trial& trial) {
    const Field& f = trial.fr;
    const Work work = [&](const Context& context, const Operands& in) {
        const size_t count = f.count(in[0]);
        Blob out(in[1].size(), 0xa5);
        multiply_points_var(context, trial.group, {in[0].data(), count}, {in[1].data(), count}, {out.data(), count});
        return out;
    };
    const Blob logarithm = f.uniform(trial.random);
    trial.known(abridged(trial, work),
                {f.multiply(known_scalar(), f.invert(logarithm)), multiples(trial.cpu, trial.group, logarithm)},
                known_point(trial));
    trial.compare(work, {f.mixed(trial.random, trial.size), mixed_points(trial, trial.size)});
}

/// Each point with a Z from the base field. Some are 0, which makes it infinity.
Blob jacobian(Trial& trial, const Blob& points) {
    const Field& f = trial.fp;
    const size_t half = trial.group.point_bytes() / 2, count = points.size() / (2 * half);
    const Blob scales = f.mixed(trial.random, count);
    Blob all;
    for (size_t i = 0; i < count; ++i) {
        const Blob z = f.at(scales, i), zz = f.multiply(z, z);
        const Blob point =
            join({f.multiply(items(points, half, 2 * i), zz),
                  f.multiply(items(points, half, 2 * i + 1), f.multiply(zz, z)), z, Blob(half - f.bytes)});
        all.insert(all.end(), point.begin(), point.end());
    }
    return all;
}

void affine(Trial& trial) {
    const size_t bytes = trial.group.point_bytes();
    const Work work = [&](const Context& context, const Operands& in) {
        const size_t count = in[0].size() / (bytes / 2 * 3);
        Blob out(count * bytes, 0xa5);
        to_affine(context, trial.group, {in[0].data(), count}, {out.data(), count});
        return out;
    };
    trial.known(abridged(trial, work), {jacobian(trial, multiples(trial.cpu, trial.group, known_scalar()))},
                known_point(trial));
    trial.compare(work, {jacobian(trial, mixed_points(trial, trial.size))});
}

}  // namespace

std::vector<Operation> point_operations() {
    constexpr Secrecy secrecy = Secrecy::public_only;
    return {{"points-validate", secrecy, Scope::groups, validate},
            {"points-multiply-generator", secrecy, Scope::groups, multiply_generator},
            {"points-multiply", secrecy, Scope::groups, multiply},
            {"points-to-affine", secrecy, Scope::groups, affine}};
}

}  // namespace secant::cli::audit
