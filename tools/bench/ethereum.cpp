// The jobs of BLS signatures, pairings and senders.
#include <atomic>
#include <numeric>
#include <random>

#include "bench/blst.hpp"
#include "bench/job.hpp"
#include "common/bls_signers.hpp"
#include "common/scalars.hpp"
#include "common/signed_transactions.hpp"

namespace secant::cli::bench {
namespace {

/// The peer does at most this many items a thread, and its time is scaled to the batch.
constexpr size_t most_for_peer = 2048;

/// Times `right(first, count)` for equal parts of the items on all cores.
void time_peer(Timing& timing, size_t size, const std::function<bool(size_t first, size_t count)>& right) {
    const size_t threads = std::min(cores(), size), done = std::min(size, most_for_peer * threads);
    std::atomic<bool> all_right = true;
    const double seconds = time_threads(threads, [&](size_t i) {
        const size_t first = done * i / threads;
        if (!right(first, done * (i + 1) / threads - first)) all_right = false;
    });
    timing.peer = "blst";
    timing.peer_seconds = seconds * static_cast<double>(size) / static_cast<double>(done);
    require_right(all_right, "blst");
}

std::vector<Bytes<32>> random_messages(size_t count, uint64_t seed, bool are_distinct) {
    std::vector<Bytes<32>> messages(count);
    fill_scalars(Curve("bls12-381"), are_distinct ? Distribution::uniform : Distribution::all_equal, seed,
                 {messages[0].data(), count * 32});
    return messages;
}

enum class Sets { one_message, distinct, half_invalid };

/// Each set has one resident key.
Timing verify(const Trial& trial, Sets kind, const Settings& settings) {
    const BlsSigners signers(trial.context, trial.size, trial.seed);
    const BlsKeys table(trial.context);
    require_right(all_valid(table.append(signers.keys)), trial.context.device().id);
    std::vector<Bytes<32>> messages = random_messages(trial.size, trial.seed, kind != Sets::one_message);
    const std::vector<Bytes<96>> signatures = signers.sign(messages);
    std::vector<uint32_t> indices(trial.size);
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<Verdict> expected(trial.size, Verdict::valid), verdicts;
    for (size_t i = 0; kind == Sets::half_invalid && i < trial.size; i += 2) {
        messages[i][0] ^= 1;
        expected[i] = Verdict::invalid;
    }
    Timing timing{time([&] { verdicts = table.verify(messages, indices, signatures); })};
    require_right(verdicts == expected, trial.context.device().id);
    if (!trial.with_library) return timing;

    const Blst peer(settings.peer);
    std::vector<Blst::Key> keys(trial.size);
    Timing untimed{};
    time_peer(untimed, trial.size, [&](size_t first, size_t count) {
        return std::ranges::all_of(std::span(indices).subspan(first, count),
                                   [&](size_t i) { return peer.read_key(signers.keys[i], keys[i]); });
    });
    time_peer(timing, trial.size, [&](size_t first, size_t count) {
        return peer.verify(std::span(messages).subspan(first, count), std::span(keys).subspan(first, count),
                           std::span(signatures).subspan(first, count));
    });
    return timing;
}

/// Aggregates on one message, by 64 committees of 512, of whom one in 32 is missing.
Timing verify_committees(const Trial& trial) {
    constexpr uint32_t committee_count = 64, members = 512;
    const size_t used = std::min<size_t>(committee_count, trial.size);
    const BlsSigners signers(trial.context, used * members, trial.seed);
    const BlsKeys table(trial.context);
    require_right(all_valid(table.append(signers.keys)), trial.context.device().id);
    std::mt19937_64 random(trial.seed);
    std::vector<uint32_t> shuffled(signers.keys.size());
    std::iota(shuffled.begin(), shuffled.end(), 0);
    std::shuffle(shuffled.begin(), shuffled.end(), random);

    std::vector<std::span<const uint32_t>> committees;
    std::vector<std::vector<uint32_t>> present(trial.size);
    std::vector<Bytes<members / 8>> bits(trial.size);
    for (size_t i = 0; i < trial.size; ++i) {
        committees.push_back(std::span(shuffled).subspan(i % committee_count * members, members));
        for (size_t k = 0; k < members; ++k) {
            if (random() % 32 == 0) continue;
            bits[i][k / 8] |= 1 << k % 8;
            present[i].push_back(committees[i][k]);
        }
    }
    const std::vector<Bytes<32>> messages = random_messages(trial.size, trial.seed, false);
    const std::vector<Bytes<96>> signatures =
        signers.sign(messages, std::vector<std::span<const uint32_t>>(present.begin(), present.end()));
    std::vector<Verdict> verdicts;
    const Timing timing{time([&] { verdicts = table.verify_committees(messages, committees, bits, signatures); })};
    require_right(all_valid(verdicts), trial.context.device().id);
    bits.back()[0] ^= 1;
    require_right(only_last_is_invalid(table.verify_committees(messages, committees, bits, signatures)),
                  trial.context.device().id);
    return timing;
}

Timing load_keys(const Trial& trial, const Settings& settings) {
    const BlsSigners signers(trial.context, trial.size, trial.seed);
    const BlsKeys table(trial.context);
    std::vector<Verdict> verdicts;
    Timing timing{time([&] { verdicts = table.append(signers.keys); })};
    const std::vector<Bytes<32>> message(1);
    const std::array last{static_cast<uint32_t>(trial.size - 1)};
    require_right(
        all_valid(verdicts) &&
            all_valid(table.verify(message, last, signers.sign(message, std::array{std::span<const uint32_t>(last)}))),
        trial.context.device().id);
    if (!trial.with_library) return timing;
    const Blst peer(settings.peer);
    time_peer(timing, trial.size, [&](size_t first, size_t count) {
        Blst::Key key{};
        return std::ranges::all_of(std::span(signers.keys).subspan(first, count),
                                   [&](const Bytes<48>& compressed) { return peer.read_key(compressed, key); });
    });
    return timing;
}

/// One product that is 1, whose pairs are e(a·G, b·H)·e(b·G, −a·H). The peer has one thread.
Timing pair(const Trial& trial, const Settings& settings) {
    const Curve curve("bls12-381");
    const size_t size = std::max<size_t>(trial.size / 2 * 2, 2);
    const std::vector<Bytes<32>> factors = random_messages(size, trial.seed, true);
    const size_t half = size / 2;
    std::vector<Bytes<32>> swapped(size);
    std::copy_n(&factors[half], half, swapped.begin());
    const std::span negated(swapped[half].data(), half * 32);
    Polynomials(trial.context, curve, Form::plain).subtract(negated, std::span(factors[0].data(), half * 32), negated);
    std::vector<Blst::Key> g1(size);
    std::vector<Blst::Signature> g2(size);
    const PointArray p(g1.data(), size, {Form::montgomery}), q(g2.data(), size, {Form::montgomery});
    multiply_generator_var(trial.context, curve, {factors.data(), size}, p);
    multiply_generator_var(trial.context, {curve, Group::g2}, {swapped.data(), size}, q);
    std::vector<Verdict> verdicts;
    Timing timing{time([&] { verdicts = pairing_products(trial.context, curve, p, q, std::array{size}); })};
    require_right(all_valid(verdicts), trial.context.device().id);
    // Either part of the product alone is not 1.
    require_right(std::ranges::count(pairing_products(trial.context, curve, p, q, std::array{size - 1, size_t{1}}),
                                     Verdict::invalid) == 2,
                  trial.context.device().id);
    if (!trial.with_library) return timing;
    const Blst peer(settings.peer);
    timing.peer = "blst";
    timing.peer_seconds = time([&] { require_right(peer.product_is_one(g1, g2), "blst"); });
    return timing;
}

/// Transactions of 250 bytes.
Timing senders(const Trial& trial) {
    const SignedTransactions made(trial.context, trial.size, trial.seed, [](size_t) { return 148; });
    const Column raw(made.raw);
    std::vector<Bytes<32>> hashes(trial.size);
    std::vector<Bytes<20>> addresses(trial.size);
    return time_both_ways(
        trial,
        [&](const Monitor& monitor) { return transaction_senders(trial.context, raw, hashes, addresses, {}, monitor); },
        [&](const std::vector<Verdict>& verdicts) {
            const bool is_right = all_valid(verdicts) && hashes == made.hashes && addresses == made.senders;
            hashes.assign(trial.size, {});  // for the next call
            addresses.assign(trial.size, {});
            return is_right;
        });
}

}  // namespace

std::vector<Job> ethereum_jobs(const Settings& settings) {
    const auto verifying = [&](Sets kind) {
        return [kind, &settings](const Trial& trial) { return verify(trial, kind, settings); };
    };
    const Job::Peer blst{"blst_pairing_finalverify"};
    return {{"bls", 1 << 15, 256, verifying(Sets::one_message), false, blst},
            {"bls-distinct", 1 << 15, 64, verifying(Sets::distinct), false, blst},
            {"bls-invalid", 1 << 15, 64, verifying(Sets::half_invalid)},
            {"bls-committees", 1024, 16, verify_committees},
            {"bls-keys", 1 << 20, 1 << 10, [&](const Trial& trial) { return load_keys(trial, settings); }, false, blst},
            {"pairing", 64, 64, [&](const Trial& trial) { return pair(trial, settings); }, false, blst},
            {"senders", 1 << 20, 1 << 12, senders}};
}

}  // namespace secant::cli::bench
