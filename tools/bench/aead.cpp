// The AEAD jobs: texts of 256 bytes, each with its own key and nonce, or packets of 1024 connections in turn. 1% of
// what is opened is forged. Sealed texts are checked by opening them on the CPU.
#include <cstring>
#include <random>

#include "bench/job.hpp"

namespace secant::cli::bench {
namespace {

constexpr size_t text_bytes = 256, connections = 1024;

template <class Item>
std::vector<Item> random_items(std::mt19937_64& random, size_t count) {
    std::vector<uint64_t> words(count * sizeof(Item) / 8 + 1);
    std::ranges::generate(words, std::ref(random));
    std::vector<Item> items(count);
    std::memcpy(items.data(), words.data(), count * sizeof(Item));
    return items;
}

/// Seals or opens a whole column.
using Crypt =
    std::function<std::vector<Verdict>(const Context&, bool seals, const Column&, const Rooms&, const Monitor&)>;

template <size_t Overhead>
Timing time_crypt(const Trial& trial, bool seals, std::mt19937_64& random, const Crypt& crypt) {
    static const Context cpu("cpu");
    auto texts = random_items<Bytes<text_bytes>>(random, trial.size);
    std::vector<Bytes<text_bytes>> opened(trial.size);
    std::vector<Bytes<text_bytes + Overhead>> sealed(trial.size);
    const Rooms for_sealed(sealed[0].data(), trial.size, text_bytes + Overhead);
    const Rooms for_opened(opened[0].data(), trial.size, text_bytes);
    if (seals)
        return time_both_ways(
            trial, [&](const Monitor& monitor) { return crypt(trial.context, true, texts, for_sealed, monitor); },
            [&](const std::vector<Verdict>& verdicts) {
                const bool right = all_valid(verdicts) && all_valid(crypt(cpu, false, sealed, for_opened, {}));
                sealed.assign(trial.size, {});
                return right && opened == texts;
            });

    require_right(all_valid(crypt(cpu, true, texts, for_sealed, {})), "cpu");
    const std::vector<Verdict> expected = damage_some(trial, [&](size_t i) {
        sealed[i][i % sealed[i].size()] ^= 1;
        texts[i] = {};
    });
    return time_both_ways(
        trial, [&](const Monitor& monitor) { return crypt(trial.context, false, sealed, for_opened, monitor); },
        [&](const std::vector<Verdict>& verdicts) {
            const bool right = verdicts == expected && opened == texts;
            opened.assign(trial.size, {0xff});
            return right;
        });
}

Timing aead(const Trial& trial, bool timed_seals) {
    std::mt19937_64 random(trial.seed);
    const auto keys = random_items<Bytes<32>>(random, trial.size);
    const auto nonces = random_items<Bytes<12>>(random, trial.size);
    const auto crypt = [&](const Context& on, bool seals, const Column& in, const Rooms& out, const Monitor& monitor) {
        return (seals ? aead_seal : aead_open)(on, keys, nonces, in, out, {}, monitor);
    };
    return time_crypt<SECANT_AEAD_OVERHEAD>(trial, timed_seals, random, crypt);
}

Timing packets(const Trial& trial, bool timed_seals) {
    std::mt19937_64 random(trial.seed);
    const auto start = random_items<Bip324Cipher>(random, connections);
    std::vector<Bip324Cipher> ciphers(connections);
    std::vector<Bip324Cipher*> turns(trial.size);
    for (size_t i = 0; i < trial.size; ++i) turns[i] = &ciphers[i % connections];
    std::vector<uint8_t> decoys(trial.size);
    const auto crypt = [&](const Context& on, bool seals, const Column& in, const Rooms& out, const Monitor& monitor) {
        std::ranges::copy(start, ciphers.begin());
        return seals ? bip324_encrypt(on, turns, in, out, {}, nullptr, monitor)
                     : bip324_decrypt(on, turns, in, out, decoys, nullptr, monitor);
    };
    return time_crypt<SECANT_BIP324_OVERHEAD>(trial, timed_seals, random, crypt);
}

}  // namespace

std::vector<Job> aead_jobs() {
    constexpr size_t large = 1 << 17, small = 1 << 13;
    return {{"aead-seal", large, small, [](const Trial& trial) { return aead(trial, true); }},
            {"aead-open", large, small, [](const Trial& trial) { return aead(trial, false); }},
            {"bip324-encrypt", large, small, [](const Trial& trial) { return packets(trial, true); }},
            {"bip324-decrypt", large, small, [](const Trial& trial) { return packets(trial, false); }}};
}

}  // namespace secant::cli::bench
