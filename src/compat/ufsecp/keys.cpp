// Making, checking, tweaking and summing keys.
#include <algorithm>

#include "call.hpp"
#include "number.hpp"

using namespace secant::ufsecp;

namespace {

ufsecp_error_t validate(ufsecp_gpu_ctx* ctx, secant_column keys, size_t count, uint8_t* results) {
    return run({ctx, count, {keys.data}, {{results, count}}}, [&](secant_context* on) {
        judge(results, count,
              [&](secant_verdict* verdicts) { return secant_keys_validate(on, count, keys, verdicts, nullptr); });
    });
}

}  // namespace

ufsecp_error_t ufsecp_gpu_generator_mul_batch(ufsecp_gpu_ctx* ctx, const uint8_t* scalars32, size_t count,
                                              uint8_t* pubkeys33) {
    return run({ctx, count, {scalars32}, {{pubkeys33, 33 * count}}}, [&](secant_context* on) {
        std::vector<secant_verdict> verdicts(count);
        check(secant_public_keys(on, count, column(scalars32, 32), SECANT_REDUCE_SECRETS, {pubkeys33, 33, 0},
                                 verdicts.data(), nullptr));
    });
}

ufsecp_error_t ufsecp_gpu_ecdh_batch(ufsecp_gpu_ctx* ctx, const uint8_t* privkeys32, const uint8_t* pubkeys33,
                                     size_t count, uint8_t* secrets32) {
    const Gate prefixes = prefix_gate({pubkeys33}, count, 33);
    return run({ctx, count, {privkeys32, pubkeys33}, {{secrets32, 32 * count}}, prefixes}, [&](secant_context* on) {
        std::vector<secant_verdict> verdicts(count);
        check(secant_ecdh(on, count, column(privkeys32, 32), column(pubkeys33, 33), {secrets32, 32, 0}, {},
                          verdicts.data(), nullptr));
    });
}

ufsecp_error_t ufsecp_gpu_msm(ufsecp_gpu_ctx* ctx, const uint8_t* scalars32, const uint8_t* points33, size_t count,
                              uint8_t* sum33) {
    return run({ctx, count, {scalars32, points33}, {{sum33, 33}}}, [&](secant_context* on) {
        const auto valid = judge(count, [&](secant_verdict* verdicts) {
            return secant_keys_sum(on, count, column(scalars32, 32), column(points33, 33), sum33, verdicts, nullptr);
        });
        if (std::ranges::find(valid, 0) != valid.end())
            throw Refusal{UFSECP_ERR_BAD_PUBKEY, "a point is not on the curve"};
        if (sum33[0] == 0) throw Refusal{UFSECP_ERR_ARITH, "the sum is infinity"};
    });
}

ufsecp_error_t ufsecp_gpu_xonly_validate(ufsecp_gpu_ctx* ctx, const uint8_t* xonly32, size_t count, uint8_t* results) {
    return validate(ctx, column(xonly32, 32), count, results);
}

ufsecp_error_t ufsecp_gpu_pubkey_validate(ufsecp_gpu_ctx* ctx, const uint8_t* pubkeys33, size_t count,
                                          uint8_t* results) {
    return validate(ctx, column(pubkeys33, 33), count, results);
}

ufsecp_error_t ufsecp_gpu_commitment_verify(ufsecp_gpu_ctx* ctx, const uint8_t* internal32, const uint8_t* tweaks32,
                                            const uint8_t* tweaked32, const uint8_t* parities, size_t count,
                                            uint8_t* results) {
    return run({ctx, count, {internal32, tweaks32, tweaked32, parities}, {{results, count}}}, [&](secant_context* on) {
        std::vector<uint8_t> reduced(tweaks32, tweaks32 + 32 * count), odd(count);
        for (size_t i = 0; i < count; ++i) {
            odd[i] = parities[i] != 0;
            uint8_t* tweak = &reduced[32 * i];
            if (tweak[0] != 0xff) continue;
            if (const Number excess = Number::load(tweak) - group_order; !excess.is_negative()) excess.store(tweak);
        }
        judge(results, count, [&](secant_verdict* verdicts) {
            return secant_tweak_verify(on, count, column(internal32, 32), column(reduced.data(), 32),
                                       column(tweaked32, 32), column(odd.data(), 1), verdicts, nullptr);
        });
    });
}
