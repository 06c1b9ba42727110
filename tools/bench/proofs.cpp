// The jobs of secant/proofs.h and secant/ufsecp_formats.h. All items differ, and 1% are not valid.
#include "bench/frost_signings.hpp"
#include "bench/job.hpp"
#include "bench/known_logarithms.hpp"

namespace secant::cli::bench {
namespace {

using Verdicts = std::vector<Verdict>;
using Verify = Verdicts (*)(const Context&, const ProofSamples&, const Monitor&);

Timing time_verdicts(const Trial& trial, const Verdicts& expected,
                     const std::function<Verdicts(const Monitor&)>& call) {
    return time_both_ways(trial, call, [&](const Verdicts& verdicts) { return verdicts == expected; });
}

/// For calls of several passes, which cannot be timed without their transfers.
Timing time_whole(const Trial& trial, const Verdicts& expected, const std::function<Verdicts()>& call) {
    Verdicts verdicts;
    const Timing timing{time([&] { verdicts = call(); })};
    require_right(verdicts == expected, trial.context.device().id);
    return timing;
}

/// `damaged` is a byte of each row that is not part of a point.
std::function<Timing(const Trial&)> on_samples(secant_proof_sample kind, size_t damaged, Verify verify) {
    return [=](const Trial& trial) {
        ProofSamples s(trial.context, kind, trial.size, trial.seed);
        const Verdicts expected = damage_some(trial, [&](size_t i) { s.bytes[i * s.row_size + damaged] ^= 1; });
        return time_verdicts(trial, expected,
                             [&](const Monitor& monitor) { return verify(trial.context, s, monitor); });
    };
}

Verdicts taproot(const Context& on, const ProofSamples& s, const Monitor& monitor) {
    return taproot_verify(on, s.column(0, 32), s.column(32, 32), s.column(64, 32), s.column(96, 1), monitor);
}

Verdicts dleq(const Context& on, const ProofSamples& s, const Monitor& monitor) {
    return dleq_verify(on, s.column(0, 33), s.column(66, 33), s.column(33, 33), s.column(99, 33), s.column(132, 64),
                       s.column(196, 32), monitor);
}

Verdicts ufsecp_dleq(const Context& on, const ProofSamples& s, const Monitor& monitor) {
    return ufsecp::dleq_verify(on, s.column(0, 65), s.column(130, 65), s.column(65, 65), s.column(195, 65),
                               s.column(260, 64), monitor);
}

Verdicts knowledge(const Context& on, const ProofSamples& s, const Monitor& monitor) {
    return ufsecp::knowledge_verify(on, s.column(0, 32), s.column(32, 65), s.column(97, 64), monitor);
}

Verdicts frost_partial(const Context& on, const ProofSamples& s, const Monitor& monitor) {
    return ufsecp::frost_verify(on,
                                {s.column(0, 33), s.column(33, 33), s.column(66, 33), s.column(99, 32),
                                 s.column(131, 32), s.column(163, 32), s.column(195, 1), s.column(196, 1)},
                                monitor);
}

/// An odd size is one share short of what is checked.
Timing frost_shares(const Trial& trial) {
    FrostPairs s(trial.context, (trial.size + 1) / 2, trial.seed);
    Verdicts expected = damage_some(trial, [&](size_t i) { s.shares[i].back() ^= 1; });
    expected.resize(s.shares.size(), Verdict::valid);
    return time_whole(trial, expected, [&] {
        return frost_verify_shares(trial.context, {s.signers, s.group_keys, s.messages},
                                   {s.identifiers, s.hiding, s.binding, s.keys, s.shares});
    });
}

Timing key_validation(const Trial& trial) {
    EcdsaSamples s(trial.context, trial.size, trial.seed);
    Verdicts expected = damage_some(trial, [&](size_t i) {
        s.keys[i] = {2};
        s.keys[i].back() = 5;
    });
    std::ranges::replace(expected, Verdict::invalid, Verdict::malformed);
    return time_verdicts(trial, expected,
                         [&](const Monitor& monitor) { return validate_keys(trial.context, s.keys, monitor); });
}

/// All its points are valid.
Timing key_sum(const Trial& trial) {
    const CurveGroup group(Curve("secp256k1"));
    const auto compressed = [](std::span<const uint8_t> plain) {
        Bytes<33> point{static_cast<uint8_t>(2 + plain[32] % 2)};
        std::ranges::reverse_copy(plain.first(32), &point[1]);
        return point;
    };
    const KnownLogarithms known(group, trial.size, trial.seed);
    std::vector<Bytes<64>> plain(trial.size);
    known.write_bases(trial.context, {plain.data(), trial.size});
    std::vector<Bytes<33>> points(trial.size);
    std::ranges::transform(plain, points.begin(), compressed);

    std::vector<Bytes<32>> scalars(trial.size);
    const std::span all(scalars[0].data(), 32 * trial.size);
    fill_scalars(group.curve, Distribution::uniform, trial.seed, all);
    const Bytes<33> expected = compressed(known.sums(all));
    for (Bytes<32>& scalar : scalars) std::ranges::reverse(scalar);

    Bytes<33> sum{};
    const Timing timing = time_whole(trial, Verdicts(trial.size, Verdict::valid),
                                     [&] { return sum_keys(trial.context, scalars, points, sum); });
    require_right(sum == expected, trial.context.device().id);
    return timing;
}

}  // namespace

std::vector<Job> proof_jobs() {
    constexpr size_t large = 1 << 17, small = 1 << 9;
    return {{"keys-validate", large, 8 * small, key_validation},
            {"keys-sum", 1 << 20, 8 * small, key_sum},
            {"taproot", large, small, on_samples(SECANT_SAMPLE_TAPROOT, 32, taproot)},
            {"dleq", large, small, on_samples(SECANT_SAMPLE_DLEQ, 195, dleq)},
            {"frost", large, small, frost_shares},
            {"ufsecp-frost", large, small, on_samples(SECANT_SAMPLE_FROST, 130, frost_partial)},
            {"ufsecp-knowledge", large, small, on_samples(SECANT_SAMPLE_KNOWLEDGE, 0, knowledge)},
            {"ufsecp-dleq", large, small, on_samples(SECANT_SAMPLE_UFSECP_DLEQ, 323, ufsecp_dleq)}};
}

}  // namespace secant::cli::bench
