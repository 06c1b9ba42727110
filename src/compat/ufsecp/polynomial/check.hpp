// The one operation that only libufsecp has. It runs on Secant's runtime, through api/extension.hpp.
#pragma once

#include "api/extension.hpp"
#include "compat/ufsecp/polynomial/check.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// It needs the types of the kernel dialect.
#include "compat/ufsecp/polynomial/records.h"

namespace secant::modules {
extern const device::ModuleImage ufsecp_polynomial;
}

namespace secant::secp256k1 {

inline bool copy_polynomial_proof(uint8_t (&to)[324], Bytes proof) {
    return copy_exactly(to, proof) && to[0] == 4 && to[65] == 4 && to[130] == 4 && to[195] == 4;
}

inline constexpr std::string_view known_polynomial_proof =
    "041ecb763a2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c0fc748cd9d366016bb0fd6789240c6ff9e"
    "643cfd2606a6eb2e09065824bbf340041ecb763a2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c0fc7"
    "48cd9d366016bb0fd6789240c6ff9e643cfd2606a6eb2e09065824bbf340041ecb763a2589f189fa66df754d4dc27aeb1ae6"
    "a23d3e88e536beb8f57852ef5c0fc748cd9d366016bb0fd6789240c6ff9e643cfd2606a6eb2e09065824bbf340041ecb763a"
    "2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c0fc748cd9d366016bb0fd6789240c6ff9e643cfd2606"
    "a6eb2e09065824bbf340fed16820a82ea7f012f6731ef5e6ac13c957184ffb7a9d7904fd31b23d9c138362c66a7a5dd70c31"
    "46618063c344e531e6d4b59e379808443ce962b3abd63c5a";

inline constexpr Operation polynomial_check{
    .name = "the polynomial check of range proofs",
    .inputs = {key_input<&PolynomialRecord::commitment>("commitments"),
               input<&PolynomialRecord::proof, copy_polynomial_proof>("proofs", {324}),
               common(key_input<&PolynomialRecord::value_generator>("value_generator"))},
    .layout = layout<PolynomialRecord>(size_t{4} * term_bytes),
    .launches = {{.module = &modules::ufsecp_polynomial,
                  .kernel = kernels::check_polynomials.name,
                  .table = secant_extension_generator_table}},
    .known_answers = {{{known::point_b, known_polynomial_proof, known::point_c}, verdict_valid},
                      {{known::point_a, known_polynomial_proof, known::point_c}, verdict_invalid}}};

}  // namespace secant::secp256k1
