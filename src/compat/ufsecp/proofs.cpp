// The proofs of secant/ufsecp_formats.h, and the polynomial check.
#include "call.hpp"
#include "polynomial/check.hpp"

using namespace secant::ufsecp;

ufsecp_error_t ufsecp_gpu_frost_verify_partial_batch(ufsecp_gpu_ctx* ctx, const uint8_t* z32, const uint8_t* d33,
                                                     const uint8_t* e33, const uint8_t* y33, const uint8_t* rho32,
                                                     const uint8_t* lambda_e32, const uint8_t* negate_r,
                                                     const uint8_t* negate_key, size_t count, uint8_t* results) {
    const Gate prefixes = prefix_gate({d33, e33, y33}, count, 33);
    const Call call{
        ctx, count, {z32, d33, e33, y33, rho32, lambda_e32, negate_r, negate_key}, {{results, count}}, prefixes};
    return run(call, [&](secant_context* on) {
        const secant_ufsecp_frost_partials partials{count,
                                                    column(d33, 33),
                                                    column(e33, 33),
                                                    column(y33, 33),
                                                    column(z32, 32),
                                                    column(rho32, 32),
                                                    column(lambda_e32, 32),
                                                    column(negate_r, 1),
                                                    column(negate_key, 1)};
        judge(results, count,
              [&](secant_verdict* verdicts) { return secant_ufsecp_frost_verify(on, &partials, verdicts, nullptr); });
    });
}

ufsecp_error_t ufsecp_gpu_zk_knowledge_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs64,
                                                    const uint8_t* pubkeys65, const uint8_t* msgs32, size_t count,
                                                    uint8_t* results) {
    const Gate prefixes = prefix_gate({pubkeys65}, count, 65);
    return run({ctx, count, {proofs64, pubkeys65, msgs32}, {{results, count}}, prefixes}, [&](secant_context* on) {
        judge(results, count, [&](secant_verdict* verdicts) {
            return secant_ufsecp_knowledge_verify(on, count, column(msgs32, 32), column(pubkeys65, 65),
                                                  column(proofs64, 64), verdicts, nullptr);
        });
    });
}

ufsecp_error_t ufsecp_gpu_zk_dleq_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs64, const uint8_t* g65,
                                               const uint8_t* h65, const uint8_t* p65, const uint8_t* q65, size_t count,
                                               uint8_t* results) {
    const Gate prefixes = prefix_gate({g65, h65, p65, q65}, count, 65);
    return run({ctx, count, {proofs64, g65, h65, p65, q65}, {{results, count}}, prefixes}, [&](secant_context* on) {
        judge(results, count, [&](secant_verdict* verdicts) {
            return secant_ufsecp_dleq_verify(on, count, column(g65, 65), column(p65, 65), column(h65, 65),
                                             column(q65, 65), column(proofs64, 64), verdicts, nullptr);
        });
    });
}

ufsecp_error_t ufsecp_gpu_bulletproof_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs324,
                                                   const uint8_t* commitments65, const uint8_t* h65, size_t count,
                                                   uint8_t* results) {
    const auto prefixes = [&] {
        for (size_t i = 0; i < count; ++i)
            if (!prefixes_fit(proofs324 + 324 * i, 4, 65)) return UFSECP_ERR_BAD_PUBKEY;
        return prefixes_fit(h65, 1, 65) && prefixes_fit(commitments65, count, 65) ? UFSECP_OK : UFSECP_ERR_BAD_PUBKEY;
    };
    const Call call{ctx, count, {proofs324, commitments65, h65}, {{results, count}}, {prefixes, false}};
    return run(call, [&](secant_context* on) {
        judge(results, count, [&](secant_verdict* verdicts) {
            const std::array inputs{column(commitments65, 65), column(proofs324, 324), column(h65, 65)};
            return secant_extension_call(SECANT_VERSION, on, secant::secp256k1::polynomial_check, count, inputs.data(),
                                         verdicts);
        });
    });
}
