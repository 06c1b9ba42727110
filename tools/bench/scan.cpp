// The BIP-352 jobs. Payments are made apart from the scanner, by ECDH, hashes and public keys.
#include <boost/endian/conversion.hpp>
#include <numeric>

#include "bench/secrets.hpp"

namespace secant::cli::bench {
namespace {

class Receiver {
public:
    Receiver(const Context& context, std::mt19937_64& random)
        : context_(context), secrets_(random_scalars(random, 2)), spend_key_(keys_of<33>(context, secrets_)[1]) {}

    [[nodiscard]] Wallet wallet(std::span<const uint32_t> labels) const { return {secrets_[0], spend_key_, labels}; }

    /// The first bytes of each tweak's output for k = 0.
    template <size_t Size>
    [[nodiscard]] std::vector<Bytes<Size>> paid(const std::vector<Bytes<33>>& tweaks,
                                                std::optional<uint32_t> label) const {
        const size_t count = tweaks.size();
        std::vector<Bytes<37>> shared(count);  // and k
        require_right(
            all_valid(ecdh(context_, Scalars(count, secrets_[0]), tweaks, {}, {shared.data(), count, 33, 37})),
            context_.device().id);
        Bytes<32> spend_secret = secrets_[1];
        if (label) {
            std::vector<Bytes<36>> labelled(1);
            std::ranges::copy(secrets_[0], labelled[0].begin());
            boost::endian::store_big_u32(&labelled[0][32], *label);
            spend_secret = scalar_sum(spend_secret, hashes("BIP0352/Label", labelled)[0]);
        }
        Scalars secrets = hashes("BIP0352/SharedSecret", shared);
        for (Bytes<32>& secret : secrets) secret = scalar_sum(secret, spend_secret);
        std::vector<Bytes<Size>> starts;
        for (const Bytes<32>& key : keys_of<32>(context_, secrets))
            std::copy_n(key.begin(), Size, starts.emplace_back().begin());
        return starts;
    }

private:
    [[nodiscard]] Scalars hashes(std::string_view tag, const Column& messages) const {
        Scalars tag_hash(1), digests(messages.size());
        hash_all(context_, Hash::sha256, {tag.data(), 1, tag.size()}, tag_hash);
        tagged_hash(context_, tag_hash[0], messages, digests);
        return digests;
    }

    const Context& context_;
    Scalars secrets_;  ///< to scan, and to spend
    Bytes<33> spend_key_;
};

/// The work of libufsecp's bip352_scan.
Timing outputs(const Trial& trial) {
    std::mt19937_64 random(trial.seed);
    const Receiver receiver(trial.context, random);
    const Wallet wallet = receiver.wallet({});
    const auto tweaks = keys_of<33>(trial.context, random_scalars(random, trial.size));
    return time_against(trial, receiver.paid<8>(tweaks, {}), [&](const Output& out, const Monitor& monitor) {
        return bip352_outputs(trial.context, wallet.scan_secret, wallet.spend_key, 0, tweaks, out, monitor);
    });
}

/// Rows have two outputs, of which the scanner keeps `Size` bytes. Of each 4096, one has a plain payment and one a
/// payment to the last label. With `compares`, the scan for change alone is timed too.
template <size_t Size>
Timing scanning(const Trial& trial, uint32_t last_label, bool compares = false) {
    constexpr size_t block = 1 << 20, spacing = 2048;
    std::mt19937_64 random(trial.seed);
    const Receiver receiver(trial.context, random);
    Scanner scanner(trial.context, Size);
    for (size_t first = 0; first < trial.size; first += block) {
        const auto tweaks = keys_of<33>(trial.context, random_scalars(random, std::min(block, trial.size - first)));
        std::vector<Bytes<Size>> keys(2 * tweaks.size());
        if constexpr (Size == 32)
            keys = keys_of<32>(trial.context, random_scalars(random, keys.size()));
        else
            for (Bytes<8>& prefix : keys) boost::endian::store_little_u64(prefix.data(), random());
        std::vector<Bytes<33>> paying;
        for (size_t row = 0; row < tweaks.size(); row += spacing) paying.push_back(tweaks[row]);
        const std::array paid{receiver.paid<Size>(paying, {}), receiver.paid<Size>(paying, last_label)};
        for (size_t i = 0; i < paying.size(); ++i) keys[2 * i * spacing + 1] = paid[i % 2][i];
        const Column rows(keys.data(), tweaks.size(), 2 * Size);
        require_right(all_valid(Size == 32 ? scanner.append(tweaks, rows) : scanner.append_prefixes(tweaks, rows)),
                      trial.context.device().id);
    }

    const auto time_scan = [&](uint32_t label_count) {
        std::vector<uint32_t> labels(label_count);
        std::iota(labels.begin(), labels.end(), 1);
        std::deque<Payment> payments;
        const double seconds = time([&] { payments = scanner.scan(receiver.wallet(labels)); });
        const size_t step = label_count == last_label ? 1 : 2;
        bool right = payments.size() == (trial.size + step * spacing - 1) / (step * spacing);
        for (size_t i = 0; right && i < payments.size(); ++i) {
            const size_t labelled = i * step % 2;
            right = payments[i].row == i * step * spacing && payments[i].output == 1 &&
                    payments[i].has_label == labelled && payments[i].label == labelled * last_label;
        }
        require_right(right, trial.context.device().id);
        return seconds;
    };
    time_scan(0);  // it leaves the rows on the device
    Timing timing{time_scan(last_label)};
    if (compares) timing.parts.push_back({"change alone", time_scan(0)});
    return timing;
}

}  // namespace

std::vector<Job> scan_jobs() {
    constexpr size_t small = 1 << 12;
    return {{"bip352-outputs", 1 << 20, small, outputs},
            {"scanner", 1 << 24, small, [](const Trial& trial) { return scanning<8>(trial, 0); }},
            {"scanner-labels", 1 << 22, small, [](const Trial& trial) { return scanning<8>(trial, 10); }},
            {"scanner-label-table", 1 << 22, 1 << 16,
             [](const Trial& trial) { return scanning<32>(trial, 10'000, true); }}};
}

}  // namespace secant::cli::bench
