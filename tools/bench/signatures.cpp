// The signature jobs: compressed keys, a different key and message for each item, and 1% of the items invalid.
#include <fmt/format.h>

#include <atomic>
#include <random>

#include "bench/job.hpp"
#include "bench/libsecp256k1.hpp"

namespace secant::cli::bench {
namespace {

template <class Samples>
std::vector<Verdict> damage_messages(const Trial& trial, Samples& samples) {
    return damage_some(trial, [&](size_t i) { samples.messages[i][i % 32] ^= 1; });
}

/// Adds the time of libsecp256k1 on all cores. `right(peer, i)` does item i, and judges the result.
Timing with_peer(Timing timing, const Trial& trial, const std::function<bool(const Libsecp256k1&, size_t)>& right) {
    const Libsecp256k1* peer = trial.with_peers ? Libsecp256k1::installed() : nullptr;
    if (peer == nullptr) return timing;
    static const size_t threads = Context("cpu").device().compute_units;
    const size_t count = std::min(trial.size, 4096 * threads);  // a fraction of a second, however large the batch
    std::atomic<size_t> next = 0;
    const double seconds = time_threads(threads, [&](size_t) {
        for (size_t i = 0; (i = next++) < count;)
            if (!right(*peer, i)) require_right(false, "libsecp256k1");
    });
    timing.peer_seconds = seconds * static_cast<double>(trial.size) / static_cast<double>(count);
    timing.peer = fmt::format("libsecp256k1, {} threads", threads);
    return timing;
}

Timing ecdsa(const Trial& trial) {
    EcdsaSamples s(trial.context, trial.size, trial.seed);
    const std::vector<Verdict> expected = damage_messages(trial, s);
    const Timing timing = time_both_ways(
        trial,
        [&](const Monitor& monitor) {
            return ecdsa_verify(trial.context, s.messages, s.keys, s.signatures, {}, monitor);
        },
        [&](const std::vector<Verdict>& verdicts) { return verdicts == expected; });
    return with_peer(timing, trial, [&](const Libsecp256k1& peer, size_t i) {
        return peer.ecdsa_verify(s.messages[i], s.keys[i], s.signatures[i]) == (expected[i] == Verdict::valid);
    });
}

Timing schnorr(const Trial& trial) {
    SchnorrSamples s(trial.context, trial.size, trial.seed);
    const std::vector<Verdict> expected = damage_messages(trial, s);
    const Timing timing = time_both_ways(
        trial,
        [&](const Monitor& monitor) {
            return schnorr_verify(trial.context, s.messages, s.keys, s.signatures, monitor);
        },
        [&](const std::vector<Verdict>& verdicts) { return verdicts == expected; });
    return with_peer(timing, trial, [&](const Libsecp256k1& peer, size_t i) {
        return peer.schnorr_verify(s.messages[i], s.keys[i], s.signatures[i]) == (expected[i] == Verdict::valid);
    });
}

Timing valid_schnorr(const Trial& trial) {
    SchnorrSamples s(trial.context, trial.size, trial.seed);
    std::vector<Verdict> verdicts;
    const auto verify = [&] { verdicts = schnorr_verify(trial.context, s.messages, s.keys, s.signatures); };
    const double seconds = time(verify);
    require_right(all_valid(verdicts), trial.context.device().id);
    s.messages.back()[0] ^= 1;
    const double with_fault = time(verify);
    require_right(only_last_is_invalid(verdicts), trial.context.device().id);
    return {.seconds = seconds, .parts = {{"last invalid", with_fault}}};
}

Timing recovery(const Trial& trial) {
    EcdsaSamples s(trial.context, trial.size, trial.seed);
    // Any message has some key, so the damage is to the id: it then names an x beyond p.
    const std::vector<Verdict> expected = damage_some(trial, [&](size_t i) {
        s.recovery_ids[i][0] |= 2;
        s.keys[i] = {};
    });
    const Bytes<33> unwritten{0xff};
    std::vector<Bytes<33>> keys(trial.size, unwritten);
    const Timing timing = time_both_ways(
        trial,
        [&](const Monitor& monitor) {
            return ecdsa_recover(trial.context, s.messages, s.signatures, s.recovery_ids, keys, {}, {}, monitor);
        },
        [&](const std::vector<Verdict>& verdicts) {
            const bool right = verdicts == expected && keys == s.keys;
            std::ranges::fill(keys, unwritten);
            return right;
        });
    return with_peer(timing, trial, [&](const Libsecp256k1& peer, size_t i) {
        return peer.recover(s.messages[i], s.signatures[i], s.recovery_ids[i][0]) == s.keys[i];
    });
}

/// As a node calls: 16 threads share one context, and each sends its part in batches of 1 to 2000.
Timing ecdsa_threads(const Trial& trial) {
    constexpr size_t threads = 16, largest_batch = 2000;
    EcdsaSamples s(trial.context, trial.size, trial.seed);
    const std::vector<Verdict> expected = damage_messages(trial, s);
    std::vector<Verdict> verdicts(trial.size);
    const double seconds = time_threads(threads, [&](size_t thread) {
        std::mt19937_64 random(trial.seed + thread);
        const size_t end = trial.size * (thread + 1) / threads;
        for (size_t first = trial.size * thread / threads, count = 0; first < end; first += count) {
            count = std::min(1 + random() % largest_batch, end - first);
            const auto part = [&](const auto& column) { return std::span(column).subspan(first, count); };
            std::ranges::copy(ecdsa_verify(trial.context, part(s.messages), part(s.keys), part(s.signatures)),
                              &verdicts[first]);
        }
    });
    require_right(verdicts == expected, trial.context.device().id);
    return {seconds};
}

}  // namespace

std::vector<Job> signature_jobs() {
    constexpr size_t large = 1 << 20, bitcoin_block = 1 << 13;
    return {{"ecdsa", large, bitcoin_block, ecdsa},
            {"schnorr", large, bitcoin_block, schnorr},
            {"schnorr-valid", large, bitcoin_block, valid_schnorr},
            {"recover", large, bitcoin_block, recovery},
            {"ecdsa-block", bitcoin_block, bitcoin_block, ecdsa},
            {"ecdsa-threads", large, 2 * bitcoin_block, ecdsa_threads}};
}

}  // namespace secant::cli::bench
