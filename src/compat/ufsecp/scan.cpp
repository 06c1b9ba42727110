// Silent payments. The scan key is secret: only whether it is in range steers a branch.
#include <algorithm>
#include <cstring>
#include <memory>

#include "call.hpp"
#include "number.hpp"

using namespace secant::ufsecp;

namespace {

constexpr size_t naf_digits = 130;

// The lattice of the GLV split, (m2, −m1) and (m1 + m2, m2), and m2·2^384/n and m1·2^384/n.
constexpr Number m1{{0x6f547fa90abfe4c3, 0xe4437ed6010e8828}}, m2{{0xe86c90e49284eb15, 0x3086d221a7d46bcd}};
constexpr Number g1{{0xe893209a45dbb031, 0x3daa8a1471e8ca7f, 0xe86c90e49284eb15, 0x3086d221a7d46bcd}};
constexpr Number g2{{0x1571b4ae8ac47f71, 0x221208ac9df506c6, 0x6f547fa90abfe4c4, 0xe4437ed6010e8828}};

[[gnu::noinline]] bool is_secret_key(const uint8_t* bytes) {
    const Number key = Number::load(bytes);
    return static_cast<int>((key - group_order).is_negative()) > static_cast<int>(key.is_zero());
}

/// Of the magnitude, with a width of 5.
void write_naf(uint8_t* digits, const Number& part) {
    Number rest = part * Number::from_signed(1 - 2 * static_cast<int64_t>(part.is_negative()));
    for (size_t i = 0; i < naf_digits; ++i) {
        const auto low = static_cast<int64_t>(rest.word[0] % 32), digit = (low - 2 * (low & 16)) & -(low & 1);
        digits[i] = static_cast<uint8_t>(digit);
        rest = (rest - Number::from_signed(digit)) >> 1;
    }
}

[[gnu::noinline]] void write_plan(uint8_t* plan, const uint8_t* bytes) {
    const Number key = Number::load(bytes);
    const auto rounded = [&](const Number& g) { return ((key * g >> 383) - Number::from_signed(-1)) >> 1; };
    const Number c1 = rounded(g1), c2 = rounded(g2);
    const Number k1 = key - c1 * m2 - c2 * m1 - c2 * m2, k2 = c1 * m1 - c2 * m2;
    write_naf(plan, k1);
    write_naf(plan + naf_digits, k2);
    plan[2 * naf_digits] = k1.is_negative();
    plan[2 * naf_digits + 1] = k1.is_negative() != k2.is_negative();
}

/// Its frame takes the place of those of the two functions above that are not inlined. It clears their registers too.
[[gnu::noinline, gnu::zero_call_used_regs("all")]] void wipe_stack() {
    std::array<uint8_t, 4096> frame;
    explicit_bzero(frame.data(), frame.size());
}

/// From big-endian bytes. One thread would take as long for many spend keys as a GPU takes to compute them.
void make_numbers(uint64_t* prefixes, size_t count) {
    constexpr size_t least_share = 1 << 20;
    std::array<std::future<void>, 8> helpers;
    const size_t share = std::max(count / helpers.size() + 1, least_share);
    const auto swap = [=](size_t first) {
        for (size_t i = first; i < std::min(first + share, count); ++i) prefixes[i] = __builtin_bswap64(prefixes[i]);
    };
    for (size_t i = 1; i * share < count; ++i) helpers.at(i) = beside(share, [=] { swap(i * share); });
    swap(0);
    for (std::future<void>& helper : helpers)
        if (helper.valid()) helper.get();
}

}  // namespace

ufsecp_error_t ufsecp_gpu_bip352_scan_batch_multispend(ufsecp_gpu_ctx* ctx, const uint8_t* scan_key32,
                                                       const uint8_t* spend_pubkeys33, size_t spends,
                                                       const uint8_t* tweaks33, size_t count, uint64_t* prefixes) {
    size_t entries = 0;
    const bool in_range = !__builtin_mul_overflow(count, spends, &entries) && spends <= SECANT_BIP352_MAX_KEYS;
    const auto keys_fit = [&] {
        const bool is_key = is_secret_key(scan_key32);
        wipe_stack();
        if (!is_key) return UFSECP_ERR_BAD_KEY;
        return prefixes_fit(spend_pubkeys33, spends, 33) && prefixes_fit(tweaks33, count, 33) ? UFSECP_OK
                                                                                              : UFSECP_ERR_BAD_INPUT;
    };
    const Call call{.ctx = ctx,
                    .count = entries,
                    .inputs = {scan_key32, spend_pubkeys33, tweaks33},
                    .outputs = {{prefixes, sizeof *prefixes * entries}},
                    .gate = {keys_fit, entries == 0},  // an empty batch has no work to run beside
                    .widths_in_range = in_range && count <= most_items,
                    .order = scan_order};
    return run(call, [&](secant_context* on) {
        const secant_scan_keys keys{scan_key32, spends, column(spend_pubkeys33, 33), 0, nullptr, 0, {}};
        const auto verdicts = std::make_unique_for_overwrite<secant_verdict[]>(entries);
        check(secant_bip352_outputs_for_keys(on, &keys, 0, count, column(tweaks33, 33), {prefixes, sizeof *prefixes, 0},
                                             verdicts.get(), nullptr));
        make_numbers(prefixes, entries);
    });
}

ufsecp_error_t ufsecp_gpu_bip352_scan_batch(ufsecp_gpu_ctx* ctx, const uint8_t* scan_key32,
                                            const uint8_t* spend_pubkey33, const uint8_t* tweaks33, size_t count,
                                            uint64_t* prefixes) {
    return ufsecp_gpu_bip352_scan_batch_multispend(ctx, scan_key32, spend_pubkey33, 1, tweaks33, count, prefixes);
}

ufsecp_error_t ufsecp_bip352_prepare_scan_plan(const uint8_t* scan_key32, uint8_t* plan264) {
    if (scan_key32 == nullptr || plan264 == nullptr) return UFSECP_ERR_NULL_ARG;
    std::memset(plan264, 0, UFSECP_BIP352_SCAN_PLAN_BYTES);
    const bool in_range = is_secret_key(scan_key32);
    if (in_range) write_plan(plan264, scan_key32);
    wipe_stack();
    return in_range ? UFSECP_OK : UFSECP_ERR_BAD_KEY;
}
