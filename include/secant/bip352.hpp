// BIP-352 silent payments. bip352.h gives the formats and rules, and says which operations are secret.
#pragma once

#include <deque>

#include "secant/batch.hpp"
#include "secant/bip352.h"

namespace secant {

[[nodiscard]] inline std::vector<Verdict> bip352_tweaks(const Context& context, const Column& keys,
                                                        const Column& outpoints, const Output& tweaks,
                                                        const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_bip352_tweaks, monitor, context.handle(), n, keys.of(n, "keys"),
                             outpoints.of(n, "outpoints"), tweaks.of(n, "tweaks"));
}

[[nodiscard]] inline std::vector<Verdict> bip352_outputs(const Context& context,
                                                         std::span<const uint8_t, 32> scan_secret,
                                                         std::span<const uint8_t> spend_key, uint32_t k,
                                                         const Column& tweaks, const Output& outputs,
                                                         const Monitor& monitor = {}) {
    const size_t n = tweaks.size();
    return detail::with_verdicts(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return secant_bip352_outputs(context.handle(), scan_secret.data(), {spend_key.data(), spend_key.size()}, k, n,
                                     tweaks.of(n, "tweaks"), outputs.of(n, "outputs"), verdicts, c_monitor);
    });
}

/// A view: it must not outlive the keys and labels.
struct Wallet {
    std::span<const uint8_t, 32> scan_secret;
    std::span<const uint8_t> spend_key;
    std::span<const uint32_t> labels{};
};

/// See secant_scan_keys. A view: it must not outlive the keys and labels.
struct ScanKeys {
    std::span<const uint8_t, 32> scan_secret;
    Column spend_keys;
    std::span<const uint32_t> labels{};
    Column label_points{nullptr, 0, 33};

    /// Each spend key counts once plain, and once for each label and label point.
    [[nodiscard]] size_t size() const { return spend_keys.size() * (1 + labels.size() + label_points.size()); }

    /// For a C call.
    [[nodiscard]] secant_scan_keys raw() const {
        return {scan_secret.data(), spend_keys.size(),   spend_keys.of(spend_keys.size()),    labels.size(),
                labels.data(),      label_points.size(), label_points.of(label_points.size())};
    }
};

/// The outputs and the verdicts have keys.size() items for each tweak.
[[nodiscard]] inline std::vector<Verdict> bip352_outputs_for_keys(const Context& context, const ScanKeys& keys,
                                                                  uint32_t k, const Column& tweaks,
                                                                  const Output& outputs, const Monitor& monitor = {}) {
    const size_t n = tweaks.size(), items = detail::total_bytes(n, keys.size());
    const secant_scan_keys raw = keys.raw();
    const secant_output room = outputs.of(items, "outputs");
    return detail::with_verdicts(items, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return secant_bip352_outputs_for_keys(context.handle(), &raw, k, n, tweaks.of(n, "tweaks"), room, verdicts,
                                              c_monitor);
    });
}

struct RowRange {
    uint64_t first = 0, count = SECANT_ALL_ROWS;
};

using Payment = secant_payment;

/// See secant_scanner.
class Scanner {
public:
    explicit Scanner(const Context& context, size_t output_size = 32) {
        secant_scanner* made = nullptr;
        check(secant_scanner_create(&made, context.handle(), output_size));
        handle_.reset(made);
    }

    /// Whole output keys. A scanner that keeps 8 bytes of an output refuses this call.
    [[nodiscard]] std::vector<Verdict> append(const Column& tweaks, const Column& outputs,
                                              const Monitor& monitor = {}) {
        const size_t n = tweaks.size();
        return detail::run_batch(secant_scanner_append, monitor, handle(), n, tweaks.of(n, "tweaks"),
                                 outputs.of(n, "outputs"));
    }

    /// The first 8 bytes of each output key, for a scanner that keeps only those.
    [[nodiscard]] std::vector<Verdict> append_prefixes(const Column& tweaks, const Column& prefixes,
                                                       const Monitor& monitor = {}) {
        const size_t n = tweaks.size();
        return detail::run_batch(secant_scanner_append_prefixes, monitor, handle(), n, tweaks.of(n, "tweaks"),
                                 prefixes.of(n, "prefixes"));
    }

    /// Either of those, as `output_size` says, with a number for each row that comes back with its payments.
    [[nodiscard]] std::vector<Verdict> append_tagged(const Column& tweaks, const Column& outputs, size_t output_size,
                                                     std::span<const uint64_t> tags, const Monitor& monitor = {}) {
        const size_t n = tweaks.size();
        detail::require_count("tags", tags.size(), n);
        return detail::run_batch(secant_scanner_append_tagged, monitor, handle(), n, tweaks.of(n, "tweaks"),
                                 outputs.of(n, "outputs"), output_size, tags.data());
    }

    void truncate(uint64_t rows) { check(secant_scanner_truncate(handle(), rows)); }

    [[nodiscard]] secant_scanner_info describe() const {
        secant_scanner_info info{};
        check(secant_scanner_describe(handle(), &info));
        return info;
    }

    /// The secret offsets in the result are the caller's to wipe. It leaves no other copy of them.
    [[nodiscard]] std::deque<Payment> scan(const Wallet& wallet, RowRange range = {},
                                           const Monitor& monitor = {}) const {
        const secant_wallet keys{wallet.scan_secret.data(),
                                 {wallet.spend_key.data(), wallet.spend_key.size()},
                                 wallet.labels.data(),
                                 wallet.labels.size()};
        return collect(secant_scanner_scan, keys, range, monitor);
    }

    /// The same for several spend keys, and for labels that are points.
    [[nodiscard]] std::deque<Payment> scan_keys(const ScanKeys& keys, RowRange range = {},
                                                const Monitor& monitor = {}) const {
        return collect(secant_scanner_scan_keys, keys.raw(), range, monitor);
    }

    [[nodiscard]] secant_scanner* handle() const { return handle_.get(); }

private:
    template <class Scan, class Keys>
    [[nodiscard]] std::deque<Payment> collect(Scan run, const Keys& keys, RowRange range,
                                              const Monitor& monitor) const {
        std::deque<Payment> payments;
        const auto keep = [](void* list, const Payment* payment) {
            static_cast<std::deque<Payment>*>(list)->push_back(*payment);
        };
        detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
            return run(handle(), &keys, range.first, range.count, keep, &payments, c_monitor);
        });
        return payments;
    }

    std::unique_ptr<secant_scanner, void (*)(secant_scanner*)> handle_{nullptr, secant_scanner_destroy};
};

}  // namespace secant
