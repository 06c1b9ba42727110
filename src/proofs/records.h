// What the host and the kernels of this folder exchange. Numbers are big-endian, and points as SEC 1 encodes them. An
// input record of zeros is malformed. A result is a verdict, then whatever else the task gives.
#pragma once

#include "secp256k1/sums/records.h"

enum {
    task_key,
    task_sum_term,
    task_tweak,
    task_ecdsa_trace,
    task_schnorr_trace,
    task_knowledge,
    task_dleq,
    task_frost_partial,
    task_frost_commitment,
    task_frost_group,
    task_frost_share,
    task_polynomial,
    task_range_generator,
    task_range_terms,
    task_count
};

/// The tagged hashes. kit.cpp has their names.
enum {
    tag_tap_tweak,
    tag_bip374,
    tag_dleq,
    tag_knowledge,
    tag_range_x,
    tag_range_y,
    tag_range_z,
    tag_range_round,
    tag_count
};

enum {
    range_bits = 64,
    range_rounds = 6,
    range_proof_bytes = 688,
    polynomial_proof_bytes = 324,
    range_shared_terms = 2 + 2 * range_bits,  ///< G, H, the Gᵢ, the Hᵢ
    range_own_terms = 5 + 2 * range_rounds,   ///< V, A, S, T₁, T₂, the Lⱼ, the Rⱼ
    ecdsa_trace_bytes = 11 * 32,
    schnorr_trace_bytes = 7 * 32
};

/// Where the parts of a range proof begin. A, S, T₁ and T₂ come first.
enum {
    range_tau = 4 * 33,
    range_mu = range_tau + 32,
    range_t = range_mu + 32,
    range_left = range_t + 32,
    range_right = range_left + range_rounds * 33,
    range_a = range_right + range_rounds * 33,
    range_b = range_a + 32
};

STATIC_ASSERT(range_proof_fits, range_proof_bytes == range_b + 32);

/// The sizes of what only kernels read.
enum {
    term_bytes = signature_scratch_bytes + 96,
    frost_signer_bytes = 128,
    range_terms_bytes = range_own_terms * (int)sum_term_bytes + range_shared_terms * 32 + 16,
    range_sample_bytes = 4 * term_bytes + 4 * range_bits * 32
};

typedef struct {
    u8 key[65];
} KeyRecord;

enum { parity_unchecked = 2 };
enum { tweak_given, tweak_without_root, tweak_with_root };

typedef struct {
    u8 internal_key[33];
    u8 output_key[32];
    u8 tweak[32];  ///< or the Merkle root
    u8 form;
    u8 parity;
} TweakRecord;

/// For the traces, and for a proof of knowledge.
typedef struct {
    u8 message[32];
    u8 signature[64];
    u8 key[65];
} SignedRecord;

typedef struct {
    u8 bases[2][65];
    u8 products[2][65];
    u8 proof[64];
    u8 message[32];
    u8 message_size;
    u8 is_bip374;
} DleqRecord;

typedef struct {
    u8 hiding[33], binding[33], key[33];
    u8 share[32], binding_factor[32], key_factor[32];
    u8 negate_nonce, negate_key;
} FrostPartialRecord;

typedef struct {
    u8 proof[polynomial_proof_bytes];
    u8 commitment[65];
    u8 value_generator[65];
} PolynomialRecord;

// The rest work on an array that stays on the device. Each begins with its item's place in that array.

typedef struct {
    u32 index;
    u8 scalar[32];
    u8 point[65];
} SumTermRecord;

typedef struct {
    u32 index;
    u8 identifier[32];
    u8 binding_factor[64];  ///< not reduced
    u8 hiding[33], binding[33];
} FrostCommitmentRecord;

/// Gives the group commitment, compressed.
typedef struct {
    u32 index;
    u32 first, signers;
    u8 group_key[33];
} FrostGroupRecord;

typedef struct {
    u32 index;
    u32 first, signers;
    u8 challenge[64];  ///< not reduced
    u8 share[32];
    u8 key[33];
} FrostShareRecord;

typedef struct {
    u32 index;
    u8 x[32];  ///< the first to try
} RangeGeneratorRecord;

typedef struct {
    u32 index;
    u8 seed[32];  ///< of the weights, and unknown to the prover
    u8 proof[range_proof_bytes];
    u8 commitment[65];
} RangeRecord;

/// Some range proofs in a row.
typedef struct {
    u32 first, count;
} ProofGroup;

/// The codes of secant_proof_sample.
enum { sample_taproot, sample_bip374, sample_dleq, sample_knowledge, sample_frost, sample_polynomial, sample_range };

typedef struct {
    u8 seed[8];
    u8 index[8];
} ProofSampleRequest;
