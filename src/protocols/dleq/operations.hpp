// Proofs that two discrete logarithms are equal.
#pragma once

#include "protocols/dleq/verify.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// It needs the types of the kernel dialect.
#include "protocols/dleq/records.h"

namespace secant::secp256k1 {

inline constexpr std::array<uint8_t, 33> compressed_generator{
    0x02, 0x79, 0xbe, 0x66, 0x7e, 0xf9, 0xdc, 0xbb, 0xac, 0x55, 0xa0, 0x62, 0x95, 0xce, 0x87, 0x0b, 0x07,
    0x02, 0x9b, 0xfc, 0xdb, 0x2d, 0xce, 0x28, 0xd9, 0x59, 0xf2, 0x81, 0x5b, 0x16, 0xf8, 0x17, 0x98};

template <bool IsBip374>
constexpr Operation dleq_verification() {
    constexpr std::string_view
        bip374 =
            "d2982f87d8628bde79223dc41e6a1e9a80be6c16a66f4656903baa3e0c9607c2d6ce5698609e496db0bbef2ef486095ed989"
            "bc98159c2050e9ab479ba701431c",
        ufsecp =
            "b3bb6e2dd51214f7b922b5f4e86b52d85ad7c5a9bf3088b0a4e10ce75a97c71fd801d8c2cd08fe18d6977811104ab7284498"
            "2fb6e2f2aa84231eceec67214389";
    constexpr auto answer = [](std::string_view proof, uint8_t verdict) {
        return runtime::KnownAnswer{
            {known::generator, known::point_a, known::point_b, known::point_c, proof, known::number}, verdict};
    };
    Operation operation{
        .name = "DLEQ verification",
        .inputs = {input<DleqRecord>("g", IsBip374 ? runtime::Sizes{0, 33, 65} : runtime::Sizes{33, 65},
                                     [](DleqRecord& record, const Field& field) {
                                         record.is_bip374 = IsBip374;
                                         record.message_size = 0;
                                         return copy_key(record.bases[0], IsBip374 && field.bytes.empty()
                                                                              ? compressed_generator
                                                                              : field.bytes);
                                     }),
                   input<DleqRecord>("a", {33, 65},
                                     [](DleqRecord& record, const Field& field) {
                                         return copy_key(record.products[0], field.bytes);
                                     }),
                   input<DleqRecord>(
                       "b", {33, 65},
                       [](DleqRecord& record, const Field& field) { return copy_key(record.bases[1], field.bytes); }),
                   input<DleqRecord>("c", {33, 65},
                                     [](DleqRecord& record, const Field& field) {
                                         return copy_key(record.products[1], field.bytes);
                                     }),
                   input<&DleqRecord::proof>("proofs")},
        .layout = layout<DleqRecord>(size_t{2} * term_bytes),
        .launches = {{.module = &modules::dleq_verify, .kernel = kernels::verify_dleq.name, .table = generator_table}},
        .known_answers = {answer(IsBip374 ? bip374 : ufsecp, verdict_valid),
                          answer(IsBip374 ? ufsecp : bip374, verdict_invalid)}};
    if (IsBip374)
        operation.inputs.push_back(input<DleqRecord>("messages", {0, 32}, [](DleqRecord& record, const Field& field) {
            record.message_size = field.bytes.empty() ? 0 : sizeof record.message;
            return copy_or_zeros(record.message, field.bytes);
        }));
    return operation;
}

inline constexpr Operation dleq_verify = dleq_verification<true>();
inline constexpr Operation ufsecp_dleq_verify = dleq_verification<false>();

}  // namespace secant::secp256k1
