#include "audit/known_point.hpp"

#include "audit/audit.hpp"

namespace secant::cli::audit {
namespace {

struct Known {
    std::string_view curve, g1, g2;
};

constexpr Known known[] = {
    {"bls12-377", "9f5761ae500b3e16d10e23dbbe084ca4",
     "1ce0f80b61ffe053c23988d0a8ffcf8facdc5172c5b1c758612f952c719e7d92"},
    {"bls12-381", "85752ec5a6cabe9fd0f6ebdd128df8e8",
     "0ba3cf02e123f12d50c5b1d471a217530a9ee56e584f9ab89e5393ef2b61d0cc"},
    {"bn254", "4623b4abe880f747e5af938a9415c3df", "6c56b19abdf71bf697642b24cf181193baae537f0a4093b6deaaa0e65a3d7c81"},
    {"grumpkin", "7ddf1091a988857febd987c8d87ba1d7", ""},
    {"p256", "90ad71ef0cbfc457b4a7e50e962c5b38", ""},
    {"pallas", "73e4789ef3378d1d1c247893435c430b", ""},
    {"secp256k1", "fd43e7ab1a00f8aba153785d80b1b2d8", ""},
    {"vesta", "902a2b6b07411a45b6de54e3b63138d2", ""},
};

}  // namespace

std::vector<std::string> curve_names() {
    std::vector<std::string> names;
    for (const Known& entry : known) names.emplace_back(entry.curve);
    return names;
}

Blob known_scalar() {
    constexpr char text[32] = "Secant's audit: a known scalar.";
    return {std::begin(text), std::end(text)};
}

Blob known_point(const Trial& trial) {
    const Known* entry = std::ranges::find(known, trial.name, &Known::curve);
    return hex(trial.group.group == Group::g1 ? entry->g1 : entry->g2);
}

Work abridged(const Trial& trial, const Work& work) {
    return [work, step = trial.fp.bytes / 8](const Context& context, const Operands& in) {
        const Blob point = work(context, in);
        Blob lowest;
        for (size_t word = 0; word < point.size() / 8; word += step) lowest = join({lowest, items(point, 8, word)});
        return lowest;
    };
}

Blob multiples(const Context& context, const CurveGroup& group, const Blob& scalars) {
    const size_t count = scalars.size() / group.curve.scalar_bytes();
    Blob points(count * group.point_bytes(), 0xa5);
    multiply_generator_var(context, group, {scalars.data(), count}, {points.data(), count});
    return points;
}

Blob mixed_points(Trial& trial, size_t count) {
    return multiples(trial.cpu, trial.group, join({trial.fr.mixed(trial.random, count - 1), trial.fr.number(0)}));
}

}  // namespace secant::cli::audit
