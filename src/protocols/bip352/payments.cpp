#include "protocols/bip352/payments.hpp"

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <map>

#include "device/declassify.hpp"

namespace secant::bip352 {
namespace {

/// Derived outputs that are on the host at a time: 16 MiB, or one for each spend key.
constexpr size_t most_derived = 1 << 18;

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

/// A row whose payments are not all found.
struct Trail {
    explicit Trail(const Row& own) : row(own), whole(!row.segment->rests.empty()) {
        const Segment& segment = *row.segment;
        const uint32_t start = segment.starts[row.place];
        for (uint32_t i = start; i < segment.starts[row.place + 1]; ++i)
            unclaimed.emplace(Key{segment.prefixes[i], whole ? segment.rests[i] : Segment::Rest{}}, i - start);
        end = whole ? std::min<uint32_t>(static_cast<uint32_t>(unclaimed.size()), SECANT_BIP352_MAX_PAYMENTS) : 1;
    }

    using Key = std::pair<uint64_t, Segment::Rest>;

    Row row;
    bool whole;
    uint32_t k = 0, end;
    std::multimap<Key, uint32_t> unclaimed;  ///< to the output's place in the row
    SecretVector<secant_payment> payments;
};

/// As in the BIP, the payment for a k is the first output that fits any spend key.
void advance(Trail& trail, const Wallet& wallet, std::span<const Derived> outputs) {
    auto first = trail.unclaimed.end();
    size_t spend_key = 0;
    for (size_t j = 0; j < outputs.size(); ++j) {
        const std::array<uint8_t, 32>& key = outputs[j].key;
        device::declassify(key.data(), key.size());  // public keys, of a transaction that is known to match
        Trail::Key wanted{boost::endian::load_big_u64(key.data()), {}};
        if (trail.whole) std::copy(key.begin() + 8, key.end(), wanted.second.begin());
        const auto found = trail.unclaimed.lower_bound(wanted);
        if (key == std::array<uint8_t, 32>{} || found == trail.unclaimed.end() || found->first != wanted) continue;
        if (first != trail.unclaimed.end() && first->second <= found->second) continue;
        first = found;
        spend_key = j;
    }
    if (first == trail.unclaimed.end()) {
        trail.end = trail.k;
        return;
    }
    secant_payment& payment = trail.payments.emplace_back();
    payment.row = trail.row.number;
    payment.output = first->second;
    payment.k = trail.k++;
    payment.has_label = spend_key != 0;
    payment.label = spend_key != 0 ? wallet.labels()[spend_key - 1] : 0;
    payment.confirmed = trail.whole;
    std::ranges::copy(outputs[spend_key].key, payment.key);
    std::ranges::copy(outputs[spend_key].offset, payment.secret_offset);
    trail.unclaimed.erase(first);
}

/// Tries the next values of k for the trails that have not ended, and returns false if there is none. Each tries one
/// more than it has found, so even the longest takes few launches.
bool take_a_step(std::vector<Trail>& trails, size_t most_tries, const Wallet& wallet, Progress& progress) {
    std::vector<std::pair<Trail*, uint32_t>> tries;
    for (Trail& trail : trails)
        for (uint32_t k = trail.k; k < trail.end && k <= 2 * trail.k && tries.size() < most_tries; ++k)
            tries.emplace_back(&trail, k);
    if (tries.empty()) return false;

    const size_t keys = wallet.key_count();
    SecretVector<Derived> derived(tries.size() * keys);
    const auto ask = [&](size_t i, uint8_t(&tweak)[65], uint32_t& k) {
        tweak[0] = 4;
        const Row& row = tries[i].first->row;
        std::ranges::copy(row.segment->tweaks[row.place], &tweak[1]);
        k = tries[i].second;
        return true;
    };
    const auto take = [&](size_t i, uint32_t first, std::span<const Derived> outputs, secant_verdict verdict) {
        if (verdict.code == SECANT_MALFORMED)
            throw device::Failure(SECANT_DEVICE_FAILED, "the device refused a tweak that it had accepted");
        std::ranges::copy(outputs, &derived[i * keys + first]);
    };
    const Progress::Uncounted uncounted(progress);
    wallet.derive(tries.size(), ask, take, progress);
    for (size_t i = 0; i < tries.size(); ++i)
        if (Trail& trail = *tries[i].first; trail.k < trail.end)
            advance(trail, wallet, std::span(derived).subspan(i * keys, keys));
    return true;
}

}  // namespace

void follow(const Wallet& wallet, std::span<const Row> rows, Progress& progress, const Report& report) {
    const size_t most_tries = std::max<size_t>(most_derived / wallet.key_count(), 1);
    for (size_t first = 0; first < rows.size(); first += most_tries) {
        std::vector<Trail> trails;
        for (const Row& row : rows.subspan(first, std::min(most_tries, rows.size() - first))) trails.emplace_back(row);
        while (take_a_step(trails, most_tries, wallet, progress)) {
        }
        for (Trail& trail : trails) std::ranges::for_each(trail.payments, report);
    }
}

}  // namespace secant::bip352
