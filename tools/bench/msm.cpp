// The MSM jobs. Bases are in Montgomery form and taken as valid; scalars are plain.
#include "bench/job.hpp"
#include "bench/known_logarithms.hpp"

namespace secant::cli::bench {
namespace {

constexpr PointLayout montgomery{.form = Form::montgomery};

struct Setting {
    const char* curve;
    Group group = Group::g1;
    Distribution distribution = Distribution::uniform;
    size_t msms = 1;
};

/// The timed call follows one on other scalars, as it would in a prover that is at work.
Timing time_msms(const Trial& trial, const Setting& setting, const CurveGroup& group, const KnownLogarithms& known,
                 const MsmBases& bases, std::span<uint8_t> scalars) {
    std::vector<uint8_t> results(setting.msms * group.point_bytes());
    Timing timing{};
    for (const uint64_t seed : {2 * trial.seed, 2 * trial.seed + 1}) {
        fill_scalars(group.curve, setting.distribution, seed, scalars);
        timing.seconds = time([&] {
            msm_into(trial.context, bases, {scalars.data(), setting.msms * trial.size}, {results.data(), setting.msms});
        });
        require_right(results == known.sums(scalars), trial.context.device().id);
    }
    return timing;
}

/// Resident bases with at most 16 GiB of multiples, and scalars from pinned memory.
std::function<Timing(const Trial&)> resident(Setting setting) {
    return [=](const Trial& trial) {
        const CurveGroup group(Curve(setting.curve), setting.group);
        const KnownLogarithms known(group, trial.size, trial.seed);
        const Bases bases = [&] {
            std::vector<uint8_t> points(trial.size * group.point_bytes());
            const PointArray array(points.data(), trial.size, montgomery);
            known.write_bases(trial.context, array);
            return Bases(trial.context, group, array, {.precompute_bytes = size_t{16} << 30});
        }();
        const Pinned scalars(trial.context, setting.msms * trial.size * group.curve.scalar_bytes());
        return time_msms(trial, setting, group, known, bases, scalars.bytes());
    };
}

/// Bases and scalars from pageable memory.
std::function<Timing(const Trial&)> from_host(Setting setting) {
    return [=](const Trial& trial) {
        const CurveGroup group(Curve(setting.curve), setting.group);
        const KnownLogarithms known(group, trial.size, trial.seed);
        std::vector<uint8_t> points(trial.size * group.point_bytes()), scalars(trial.size * group.curve.scalar_bytes());
        const PointArray bases(points.data(), trial.size, montgomery);
        known.write_bases(trial.context, bases);
        return time_msms(trial, setting, group, known, {group, bases}, scalars);
    };
}

}  // namespace

std::vector<Job> msm_jobs() {
    constexpr size_t large = 1 << 20, small = 1 << 12;
    return {{"msm", large, small, resident({"bls12-381"})},
            {"msm-host", large, small, from_host({"bls12-381"})},
            {"msm-bn254", large, small, resident({"bn254"})},
            {"msm-g2", large, small / 4, resident({"bls12-381", Group::g2})},
            {"msm-equal", large, small, resident({.curve = "bls12-381", .distribution = Distribution::all_equal})},
            {"msm-ones", large, small, resident({.curve = "bls12-381", .distribution = Distribution::zero_and_ones})},
            {"msm-1000", 1 << 10, 1 << 3, resident({.curve = "bn254", .msms = 1000})}};
}

}  // namespace secant::cli::bench
