// The host's side of each operation. secant/proofs.h and secant/ufsecp_formats.h describe the columns.
#pragma once

#include "proofs/kit.hpp"

namespace secant::proofs {

using device::Column;

struct KeyBatch {
    size_t count;
    Column keys;
    secant_verdict* verdicts;
};

struct KeySum {
    size_t count;
    Column scalars, points;
    std::span<uint8_t, 33> sum;
    secant_verdict* verdicts;
};

struct TweakBatch {
    size_t count;
    Column internal_keys, tweaks, output_keys, parities;
    bool from_roots;  ///< `tweaks` has Merkle roots
    secant_verdict* verdicts;
};

struct TraceBatch {
    size_t count;
    Column messages, keys, signatures;
    bool schnorr;
    device::Output traces;
    secant_verdict* verdicts;
};

struct KnowledgeBatch {
    size_t count;
    Column messages, keys, proofs;
    secant_verdict* verdicts;
};

struct DleqBatch {
    size_t count;
    std::array<Column, 2> bases, products;
    Column proofs, messages;
    bool bip374;
    secant_verdict* verdicts;
};

struct FrostPartialBatch {
    size_t count;
    Column hiding, binding, keys, shares, binding_factors, key_factors, negate_nonces, negate_keys;
    secant_verdict* verdicts;
};

struct FrostBatch {
    std::span<const size_t> signers;  ///< of each signing
    Column group_keys, messages;
    size_t count;
    Column identifiers, hiding, binding, keys, shares;
    secant_verdict* verdicts;
};

struct PolynomialBatch {
    size_t count;
    Column commitments, proofs;
    device::Bytes value_generator;
    secant_verdict* verdicts;
};

struct RangeBatch {
    size_t count;
    Column commitments, proofs;
    secant_verdict* verdicts;
};

struct SampleBatch {
    size_t count;
    uint32_t kind;
    uint64_t seed;
    device::Output rows;
};

/// 0 for an unknown kind.
size_t sample_bytes(uint32_t kind);

void run(const Kit& kit, const KeyBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const KeySum& batch, const secant_monitor& monitor);
void run(const Kit& kit, const TweakBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const TraceBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const KnowledgeBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const DleqBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const FrostPartialBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const FrostBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const PolynomialBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const RangeBatch& batch, const secant_monitor& monitor);
void run(const Kit& kit, const SampleBatch& batch, const secant_monitor& monitor);

}  // namespace secant::proofs
