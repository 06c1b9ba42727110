#include "secant/ufsecp_formats.h"

#include "api/context.hpp"
#include "protocols/dleq/operations.hpp"
#include "protocols/ufsecp_formats/operations.hpp"

using namespace secant::api;
using namespace secant::secp256k1;

secant_status secant_ufsecp_knowledge_verify(secant_context* context, size_t count, secant_column messages,
                                             secant_column keys, secant_column proofs, secant_verdict* verdicts,
                                             const secant_monitor* monitor) {
    return call(context, ufsecp_knowledge_verify, count, {messages, keys, proofs}, {}, 0, verdicts, monitor);
}

secant_status secant_ufsecp_dleq_verify(secant_context* context, size_t count, secant_column g, secant_column a,
                                        secant_column b, secant_column c, secant_column proofs,
                                        secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, ufsecp_dleq_verify, count, {g, a, b, c, proofs}, {}, 0, verdicts, monitor);
}

secant_status secant_ufsecp_frost_verify(secant_context* context, const secant_ufsecp_frost_partials* partials,
                                         secant_verdict* verdicts, const secant_monitor* monitor) {
    if (partials == nullptr) return guarded([&] { required(partials, "partials"); });
    return call(context, ufsecp_frost_verify, partials->count,
                {partials->hiding_commitments, partials->binding_commitments, partials->public_keys, partials->shares,
                 partials->binding_factors, partials->key_factors, partials->negate_nonces, partials->negate_keys},
                {}, 0, verdicts, monitor);
}
