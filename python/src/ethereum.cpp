// The functions of bls.h and transactions.h.
#include "bind.hpp"

namespace secant::python {
namespace {

// These two give a verdict a type that does not suggest a wrong length.

secant_status aggregate_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                               secant_bytes signature, void* verdict, const secant_monitor* monitor) {
    return secant_bls_aggregate_verify(context, count, messages, keys, signature, static_cast<secant_verdict*>(verdict),
                                       monitor);
}

secant_status batch_verdict(size_t count, const secant_verdict* verdicts, void* verdict) {
    if (verdict != nullptr) *static_cast<secant_verdict*>(verdict) = secant_bls_batch_verdict(verdicts, count);
    return SECANT_OK;
}

/// The points' size is that of BLS12-381, whatever a caller may claim.
void hash_to_curve(nb::handle context, nb::handle group, nb::handle tag, nb::handle points, nb::handle messages,
                   unsigned flags, nb::handle progress) {
    Call call;
    call.shape.group = {32, SECANT_BLS_KEY_BYTES};
    auto* on = convert<secant_context*>(call, "context", context);
    const auto which = convert<secant_group>(call, "group", group);
    const auto name = convert<secant_bytes>(call, "tag", tag);
    const auto out = convert<secant_point_array>(call, "points", points);
    const auto texts = convert<secant_column>(call, "messages", messages, out.count);
    const secant_monitor* monitor = call.monitor(progress);
    call.run([&] { return secant_bls_hash_to_curve(on, which, name, &out, texts, flags, monitor); });
}

}  // namespace

void bind_ethereum(nb::module_& module) {
#define BIND(name, ...) bind<__VA_ARGS__>(module, #name, secant_##name)
    BIND(bls_verify), BIND(bls_aggregate_keys), BIND(bls_aggregate_signatures), BIND(bls_keys_create);
    BIND(bls_keys_append), BIND(bls_keys_count, length::one), BIND(bls_verify_indexed), BIND(bls_verify_committees);
    BIND(transaction_senders);
#undef BIND
    bind<length::one>(module, "bls_aggregate_verify", aggregate_verify);
    bind<length::one>(module, "bls_batch_verdict", batch_verdict);
    module.def("bls_hash_to_curve", hash_to_curve, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
               nb::arg().none());
}

}  // namespace secant::python
