// The functions of groth16.h and pairing.h.
#include <string>

#include "bind.hpp"

namespace secant::python {
namespace {

size_t proof(const Shape& shape) { return shape.groth16.proof_bytes; }
size_t public_values(const Shape& shape) { return product(shape.groth16.public_values, length::scalar(shape)); }
size_t first_number(const Shape& shape) { return shape.numbers[0]; }

template <class Object>
nb::tuple describe(nb::handle owner) {
    Call call;
    convert<const Object*>(call, "object", owner);
    const secant_groth16_info& info = call.shape.groth16;
    return nb::make_tuple(info.curve, info.public_values, info.proof_bytes, info.wires, info.domain_size,
                          info.device_bytes);
}

/// Where the values begin and end in the file.
nb::tuple read_wtns(nb::handle prover, nb::handle wtns) {
    Call call;
    const auto* key = convert<const secant_groth16_prover*>(call, "prover", prover);
    const auto file = convert<secant_bytes>(call, "wtns", wtns);
    secant_scalar_array witness{};
    call.run([&] { return secant_groth16_read_wtns(key, file, &witness); });
    const auto start = static_cast<size_t>(static_cast<const uint8_t*>(witness.memory.host) - file.data);
    return nb::make_tuple(start, start + product(witness.count, length::scalar(call.shape)));
}

/// `write` is called twice: for the text's length, and for the text.
template <class Write>
nb::str written(Call& call, Write write) {
    size_t size = 0;
    call.run([&] { return write(nullptr, 0, &size); });
    std::string text(size + 1, '\0');
    call.run([&] { return write(text.data(), text.size(), &size); });
    if (size >= text.size()) fail(PyExc_RuntimeError, "another thread changed the bytes during the call");
    return nb::str(text.data(), size);
}

template <auto Function, Length Bytes>
nb::str to_json(nb::handle verifier, nb::handle value) {
    Call call;
    const auto* key = convert<const secant_groth16_verifier*>(call, "verifier", verifier);
    const auto* bytes = convert<const void*>(call, "bytes", value, Bytes(call.shape));
    return written(call, std::bind_front(Function, key, bytes));
}

nb::str key_to_json(nb::handle verifier) {
    Call call;
    const auto* key = convert<const secant_groth16_verifier*>(call, "verifier", verifier);
    return written(call, std::bind_front(secant_groth16_key_to_json, key));
}

/// With the context, which the verifier then keeps like any other object.
secant_status prover_verifier(secant_context* /*context*/, const secant_groth16_prover* prover,
                              secant_groth16_verifier** verifier) {
    return secant_groth16_prover_verifier(prover, verifier);
}

/// With types that do not suggest wrong lengths.
secant_status pairing_products(secant_context* context, const secant_curve* curve, size_t count, const size_t* sizes,
                               const secant_point_array* g1, const G2Array* g2, void* verdicts,
                               const secant_monitor* monitor) {
    return secant_pairing_products(context, curve, count, sizes, g1, g2, static_cast<secant_verdict*>(verdicts),
                                   monitor);
}

/// With the points first, since they have the count.
secant_status points_decompress(secant_context* context, const secant_curve* curve, secant_group group,
                                const secant_point_array* points, secant_column compressed, secant_verdict* verdicts,
                                const secant_monitor* monitor) {
    return secant_points_decompress(context, curve, group, compressed, points, verdicts, monitor);
}

}  // namespace

void bind_groth16(nb::module_& module) {
#define BIND(name, ...) bind<__VA_ARGS__>(module, #name, secant_##name)
    BIND(groth16_prover_create), BIND(groth16_prover_open), BIND(groth16_prove, proof, public_values);
    BIND(groth16_time_stages, length::one), BIND(groth16_verifier_create), BIND(groth16_verifier_open);
    BIND(groth16_verify), BIND(groth16_proof_from_json, proof), BIND(groth16_public_from_json, public_values);
    BIND(points_compress);
#undef BIND
    bind(module, "groth16_prover_verifier", prover_verifier);
    bind<first_number, first_number>(module, "pairing_products", pairing_products);
    bind(module, "points_decompress", points_decompress);
    module.def("groth16_prover_describe", describe<secant_groth16_prover>)
        .def("groth16_verifier_describe", describe<secant_groth16_verifier>)
        .def("groth16_read_wtns", read_wtns)
        .def("groth16_proof_to_json", to_json<secant_groth16_proof_to_json, proof>)
        .def("groth16_public_to_json", to_json<secant_groth16_public_to_json, public_values>)
        .def("groth16_key_to_json", key_to_json);
}

}  // namespace secant::python
