#include "protocols/bip352/payments.hpp"

#include <algorithm>
#include <map>

#include "device/declassify.hpp"
#include "device/wipe.hpp"
#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

/// Derived outputs that are on the host at a time: 16 MiB, or one for each spend key.
constexpr size_t most_derived = 1 << 18;
/// Looking up an output takes about as long as deriving for this many keys, and gives no more candidates.
constexpr size_t keys_for_a_lookup = 5;

/// Wipes what it frees.
template <class T>
struct WipingAllocator : std::allocator<T> {
    template <class U>
    struct rebind {
        using other = WipingAllocator<U>;
    };
    void deallocate(T* items, size_t count) {
        device::wipe({reinterpret_cast<uint8_t*>(items), count * sizeof(T)});
        std::allocator<T>::deallocate(items, count);
    }
};

template <class T>
using SecretVector = std::vector<T, WipingAllocator<T>>;

using OutputKey = std::array<uint8_t, 32>;

/// One output key that a wallet may have been paid to, and what its spend secret lacks of that key's secret.
struct Derived {
    OutputKey key, offset;
    uint32_t from;  ///< its place among the wallet's keys
};

/// A row whose payments are not all found.
struct Trail {
    Trail(const Row& own, size_t keys, bool has_table)
        : row(own),
          whole(!row.segment->rests.empty()),
          looks_up(has_table && keys_for_a_lookup * row.outputs() < keys),
          cost(looks_up ? keys_for_a_lookup * row.outputs() : keys),
          end(whole ? std::min<uint32_t>(row.outputs(), SECANT_BIP352_MAX_PAYMENTS) : 1) {
        for (uint32_t i = 0; i < row.outputs(); ++i) unclaimed.emplace(row.output(i), i);
    }

    Row row;
    bool whole, looks_up;
    size_t cost;  ///< the most outputs that are derived for one k
    uint32_t k = 0, end;
    std::multimap<OutputKey, uint32_t> unclaimed;  ///< to the output's place in the row
    SecretVector<secant_payment> payments;
};

/// As in the BIP, the payment for a k is the first output that fits any spend key.
void advance(Trail& trail, const Keys& keys, std::span<const Derived> outputs) {
    auto first = trail.unclaimed.end();
    const Derived* paid = nullptr;
    for (const Derived& output : outputs) {
        // Public keys, of a transaction that is known to match.
        device::declassify(output.key.data(), output.key.size());
        OutputKey wanted{};
        std::copy_n(output.key.begin(), trail.whole ? 32 : 8, wanted.begin());
        const auto found = trail.unclaimed.lower_bound(wanted);
        if (output.key == OutputKey{} || found == trail.unclaimed.end() || found->first != wanted) continue;
        if (paid != nullptr && first->second <= found->second) continue;
        first = found;
        paid = &output;
    }
    if (paid == nullptr) {
        trail.end = trail.k;
        return;
    }
    const Keys::Parts parts = keys.parts(paid->from);
    secant_payment& payment = trail.payments.emplace_back();
    payment.row = trail.row.number;
    payment.tag = trail.row.tag();
    payment.output = first->second;
    payment.k = trail.k++;
    payment.spend_key = parts.spend_key;
    payment.has_label = parts.label_kind != label_none;
    payment.label_is_point = parts.label_kind == label_point;
    payment.label = parts.label;
    payment.confirmed = trail.whole;
    std::ranges::copy(paid->key, payment.key);
    std::ranges::copy(paid->offset, payment.secret_offset);
    trail.unclaimed.erase(first);
}

/// A trail, and a k.
using Try = std::pair<Trail*, uint32_t>;

/// For each of `count` items, the outputs of `keys` keys: all, or the one that `item(i)` gives after its try.
template <class Item>
SecretVector<Derived> derive(const Wallet& wallet, size_t count, uint32_t keys, Item item, Progress& progress) {
    constexpr uint32_t width = 2 * sizeof(OutputKey);
    SecretVector<Derived> derived(count * keys);
    const auto ask = [&](size_t i, uint8_t(&tweak)[65], uint32_t& k, uint32_t& key) {
        const auto [attempt, first_key] = item(i);
        const Row& row = attempt.first->row;
        tweak[0] = 4;
        std::ranges::copy(row.segment->tweaks[row.place], &tweak[1]);
        k = attempt.second;
        key += first_key;
        return true;
    };
    const auto take = [&](size_t i, uint32_t j, Bytes results) {
        for (; !results.empty(); results = results.subspan(1 + width), ++j) {
            if (verdict_of(results[0]).code == SECANT_MALFORMED)
                throw device::Failure(SECANT_DEVICE_FAILED, "the device refused a tweak that it had accepted");
            Derived& output = derived[i * keys + j];
            runtime::copy_start(output.key, &results[1]);
            runtime::copy_start(output.offset, &results[1 + sizeof output.key]);
            output.from = item(i).second + j;
        }
    };
    wallet.derive({count, keys, width, ask, take}, progress);
    return derived;
}

void try_every_key(const std::vector<Try>& tries, const Wallet& wallet, Progress& progress) {
    const uint32_t keys = wallet.key_count();
    const SecretVector<Derived> derived = derive(
        wallet, tries.size(), keys, [&](size_t i) { return std::pair(tries[i], 0U); }, progress);
    for (size_t i = 0; i < tries.size(); ++i)
        if (Trail& trail = *tries[i].first; trail.k < trail.end)
            advance(trail, wallet.keys(), std::span(derived).subspan(i * keys, keys));
}

void try_candidates(const std::vector<Try>& tries, const Wallet& wallet, const LabelTable& table, Progress& progress) {
    const std::vector<LabelTable::Candidate> candidates = table.look_up(
        tries.size(), [&](size_t i) { return std::pair(tries[i].first->row, tries[i].second); }, progress);
    const SecretVector<Derived> derived = derive(
        wallet, candidates.size(), 1,
        [&](size_t i) { return std::pair(tries[candidates[i].first], candidates[i].second); }, progress);
    for (size_t i = 0, end = 0; i < tries.size(); ++i) {
        const size_t first = end;
        while (end < candidates.size() && candidates[end].first == i) ++end;
        if (Trail& trail = *tries[i].first; trail.k < trail.end)
            advance(trail, wallet.keys(), std::span(derived).subspan(first, end - first));
    }
}

/// Tries the next values of k for the trails that have not ended, and returns false if there is none. Each tries one
/// more than it has found, so even the longest takes few launches.
bool take_a_step(std::vector<Trail>& trails, const Wallet& wallet, const LabelTable* table, Progress& progress) {
    std::vector<Try> direct, looked_up;
    size_t cost = 0;
    for (Trail& trail : trails)
        for (uint32_t k = trail.k; k < trail.end && k <= 2 * trail.k && cost < most_derived; ++k) {
            (trail.looks_up ? looked_up : direct).emplace_back(&trail, k);
            cost += trail.cost;
        }
    const Progress::Uncounted uncounted(progress);
    if (!direct.empty()) try_every_key(direct, wallet, progress);
    if (!looked_up.empty()) try_candidates(looked_up, wallet, *table, progress);
    return cost != 0;
}

}  // namespace

void follow(const Wallet& wallet, const LabelTable* table, std::span<const Row> rows, Progress& progress,
            const Report& report) {
    for (auto row = rows.begin(); row != rows.end();) {
        std::vector<Trail> trails;
        for (size_t cost = 0; row != rows.end() && cost < most_derived; ++row)
            cost += trails.emplace_back(*row, wallet.key_count(), table != nullptr).cost;
        while (take_a_step(trails, wallet, table, progress)) {
        }
        for (Trail& trail : trails) std::ranges::for_each(trail.payments, report);
    }
}

}  // namespace secant::bip352
