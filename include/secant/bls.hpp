// BLS signatures in Ethereum's scheme, and hashing to BLS12-381. bls.h gives the formats and rules.
#pragma once

#include <string_view>

#include "secant/bls.h"
#include "secant/points.hpp"

namespace secant {

struct BlsOptions {
    bool allow_no_keys = false;  ///< SECANT_BLS_ALLOW_NO_KEYS
    bool bit_list = false;       ///< SECANT_BLS_BIT_LIST

    [[nodiscard]] unsigned flags() const {
        return (allow_no_keys ? unsigned{SECANT_BLS_ALLOW_NO_KEYS} : 0U) |
               (bit_list ? unsigned{SECANT_BLS_BIT_LIST} : 0U);
    }
};

[[nodiscard]] inline std::vector<Verdict> bls_verify(const Context& context, const Column& messages, const Column& keys,
                                                     const Column& signatures, BlsOptions options = {},
                                                     const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_bls_verify, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), signatures.of(n, "signatures"), options.flags());
}

/// Unlike `all_valid`, it finds a batch without sets invalid.
inline Verdict bls_batch_verdict(std::span<const Verdict> verdicts) {
    return Verdict{
        secant_bls_batch_verdict(reinterpret_cast<const secant_verdict*>(verdicts.data()), verdicts.size()).code};
}

inline Verdict bls_aggregate_verify(const Context& context, const Column& messages, const Column& keys,
                                    std::span<const uint8_t> signature, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::with_verdicts(1, monitor, [&](secant_verdict* verdict, const secant_monitor* c_monitor) {
        return secant_bls_aggregate_verify(context.handle(), n, messages.of(n, "messages"), keys.of(n, "keys"),
                                           {signature.data(), signature.size()}, verdict, c_monitor);
    })[0];
}

[[nodiscard]] inline std::vector<Verdict> bls_aggregate_keys(const Context& context, const Column& keys,
                                                             const Output& sums, const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_bls_aggregate_keys, monitor, context.handle(), n, keys.of(n, "keys"),
                             sums.of(n, "sums"));
}

[[nodiscard]] inline std::vector<Verdict> bls_aggregate_signatures(const Context& context, const Column& signatures,
                                                                   const Output& sums, const Monitor& monitor = {}) {
    const size_t n = signatures.size();
    return detail::run_batch(secant_bls_aggregate_signatures, monitor, context.handle(), n,
                             signatures.of(n, "signatures"), sums.of(n, "sums"));
}

/// See secant_bls_keys. Copies share it.
class BlsKeys {
public:
    /// For each set, the indices of its keys or its committee.
    using Indices = std::span<const std::span<const uint32_t>>;

    explicit BlsKeys(const Context& context) {
        secant_bls_keys* made = nullptr;
        check(secant_bls_keys_create(context.handle(), &made));
        handle_.reset(made, secant_bls_keys_destroy);
    }

    [[nodiscard]] std::vector<Verdict> append(const Column& keys, const Monitor& monitor = {}) const {
        return detail::run_batch(secant_bls_keys_append, monitor, handle(), keys.size(), keys.of(keys.size(), "keys"));
    }
    [[nodiscard]] size_t size() const {
        size_t count = 0;
        check(secant_bls_keys_count(handle(), &count));
        return count;
    }

    /// For sets with one key each.
    [[nodiscard]] std::vector<Verdict> verify(const Column& messages, std::span<const uint32_t> indices,
                                              const Column& signatures, const Monitor& monitor = {}) const {
        return verify_indexed(messages, {indices.data(), indices.size(), sizeof(uint32_t)}, signatures, {}, monitor);
    }
    [[nodiscard]] std::vector<Verdict> verify(const Column& messages, Indices indices, const Column& signatures,
                                              BlsOptions options = {}, const Monitor& monitor = {}) const {
        return verify_indexed(messages, column_of(indices), signatures, options, monitor);
    }
    [[nodiscard]] std::vector<Verdict> verify_committees(const Column& messages, Indices committees, const Column& bits,
                                                         const Column& signatures, BlsOptions options = {},
                                                         const Monitor& monitor = {}) const {
        const size_t n = messages.size();
        return detail::run_batch(secant_bls_verify_committees, monitor, handle(), n, messages.of(n, "messages"),
                                 column_of(committees).of(n, "committees"), bits.of(n, "bits"),
                                 signatures.of(n, "signatures"), options.flags());
    }

    [[nodiscard]] secant_bls_keys* handle() const { return handle_.get(); }

private:
    static Column column_of(Indices lists) {
        std::vector<std::span<const uint8_t>> items;
        for (const std::span<const uint32_t> list : lists)
            items.emplace_back(reinterpret_cast<const uint8_t*>(list.data()), list.size_bytes());
        return items;
    }

    [[nodiscard]] std::vector<Verdict> verify_indexed(const Column& messages, const Column& indices,
                                                      const Column& signatures, BlsOptions options,
                                                      const Monitor& monitor) const {
        const size_t n = messages.size();
        return detail::run_batch(secant_bls_verify_indexed, monitor, handle(), n, messages.of(n, "messages"),
                                 indices.of(n, "indices"), signatures.of(n, "signatures"), options.flags());
    }

    std::shared_ptr<secant_bls_keys> handle_;
};

/// The tag of Ethereum's signatures.
inline constexpr std::string_view bls_signature_tag = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

inline void bls_hash_to_curve(const Context& context, Group group, std::string_view tag, const Column& messages,
                              const PointArray& points, bool uniform = true, const Monitor& monitor = {}) {
    const secant_column column = messages.of(points.size(), "messages");
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_bls_hash_to_curve(context.handle(), static_cast<secant_group>(group),
                                        {reinterpret_cast<const uint8_t*>(tag.data()), tag.size()}, points.get(),
                                        column, uniform ? 0U : unsigned{SECANT_BLS_NONUNIFORM}, c_monitor);
    });
}

}  // namespace secant
