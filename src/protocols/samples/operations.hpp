// Valid signatures and proofs from a seed, for benchmarks and tests.
#pragma once

#include "protocols/samples/proofs.kernels.hpp"
#include "protocols/samples/signatures.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// It needs the types of the kernel dialect.
#include "protocols/samples/records.h"

namespace secant::secp256k1 {

inline bool copy_seed(uint8_t (&to)[16], const Field& seed) {
    const uint64_t index = seed.items.first + seed.index;
    std::memcpy(to, seed.bytes.data(), 8);
    std::memcpy(to + 8, &index, 8);
    return true;
}

/// With or without its first byte.
inline void write_sample_key(std::span<uint8_t> to, const uint8_t* compressed) {
    runtime::copy_start(to, compressed + 33 - to.size());
}

template <bool IsSchnorr>
constexpr Operation signature_samples(runtime::Sizes keys, runtime::Sizes signatures,
                                      runtime::SmallList<std::string_view, runtime::most_outputs> first) {
    return {.name = "sample signatures",
            .inputs = {common(input<SampleRequest>("seed", {8},
                                                   [](SampleRequest& request, const Field& field) {
                                                       request.is_schnorr = IsSchnorr;
                                                       return copy_seed(request.seed_and_index, field);
                                                   }))},
            .outputs = {output<&SampleRecord::message>("messages", {32}),
                        output<&SampleRecord::key, write_sample_key>("keys", keys),
                        output<&SampleRecord::signature>("signatures", signatures)},
            .gives_verdicts = false,
            .layout = layout<SampleRequest, SampleRecord>(),
            .launches = {{.module = &modules::samples_signatures,
                          .kernel = kernels::make_samples.name,
                          .table = generator_table}},
            .known_answers = {{{known::zero.substr(0, 16)}, verdict_valid, first}}};
}

inline constexpr Operation ecdsa_samples =
    signature_samples<false>({33}, {64, 65}, {known::ecdsa_message, known::ecdsa_key, known::ecdsa_sample});
inline constexpr Operation schnorr_samples =
    signature_samples<true>({32}, {64}, {known::schnorr_message, known::schnorr_key, known::schnorr_sample});

/// In the order of the kinds.
inline constexpr runtime::Sizes proof_sample_sizes{3 * 32 + 1, 4 * 33 + 64 + 32, 4 * 65 + 64, 32 + 65 + 64,
                                                   3 * 33 + 3 * 32 + 2};

inline constexpr Operation proof_samples{
    .name = "sample proofs",
    .inputs = {common(input<ProofSampleRequest>("seed", {8},
                                                [](ProofSampleRequest& request, const Field& field) {
                                                    return copy_seed(request.seed_and_index, field);
                                                })),
               common(input<ProofSampleRequest>("kind", {1},
                                                [](ProofSampleRequest& request, const Field& field) {
                                                    request.kind = field.bytes[0];
                                                    return true;
                                                }))},
    .outputs = {output<&ProofSample::row>("rows", proof_sample_sizes)},
    .gives_verdicts = false,
    .layout = layout<ProofSampleRequest, ProofSample>(),
    .launches = {{.module = &modules::samples_proofs,
                  .kernel = kernels::make_proof_samples.name,
                  .table = generator_table}},
    .known_answers = {
        {{known::zero.substr(0, 16), "03"},
         verdict_valid,
         {"0a88111852095cae045340ea1f0b279944b2a756a213d9b50107d7489771e15904ec759dcdd8bd41c174499aee8bd6362264"
          "bac8f9d80f80f51bec11d467944d8f7cce7506b0235b0dbfd43a21e19a214f2a95dd7479b68118bb979f2ff19a607b48ca0a"
          "04305bb6cb0641d8c7232952fff697e05a2e64f8a6fdcd51db2ef5a32ab1fa9e21b5fbe320a26f01b3154ba9018a53ce27eb"
          "73d78e9cae80fd45e5b673"}}}};

}  // namespace secant::secp256k1
