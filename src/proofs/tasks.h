// The kernels for proofs and public keys.
#pragma once

#include "proofs/frost.h"
#include "proofs/logarithms.h"
#include "proofs/range.h"
#include "proofs/traces.h"

FN u8 run_task_var(u32 task, PRIVATE Verifier* v, GLOBAL u8* out, GLOBAL const u8* in, GLOBAL u8* kept) {
    GLOBAL FrostSigner* signers = (GLOBAL FrostSigner*)kept;
    switch (task) {
        case task_key: return check_key_var((GLOBAL const KeyRecord*)in);
        case task_sum_term: return keep_sum_term_var((GLOBAL SumTerm*)kept, (GLOBAL const SumTermRecord*)in);
        case task_tweak: return check_tweak_var(v, (GLOBAL const TweakRecord*)in);
        case task_ecdsa_trace: return trace_ecdsa_var(v, out, (GLOBAL const SignedRecord*)in);
        case task_schnorr_trace: return trace_schnorr_var(v, out, (GLOBAL const SignedRecord*)in);
        case task_knowledge: return check_knowledge_var(v, (GLOBAL const SignedRecord*)in);
        case task_dleq: return check_dleq_var(v, (GLOBAL const DleqRecord*)in);
        case task_frost_partial: return check_frost_partial_var(v, (GLOBAL const FrostPartialRecord*)in);
        case task_frost_commitment:
            return keep_frost_commitment_var(v, signers, (GLOBAL const FrostCommitmentRecord*)in);
        case task_frost_group: return sum_frost_group_var(out, signers, (GLOBAL const FrostGroupRecord*)in);
        case task_frost_share: return check_frost_share_var(v, signers, (GLOBAL const FrostShareRecord*)in);
        case task_polynomial: return check_polynomial_var(v, (GLOBAL const PolynomialRecord*)in);
        case task_range_generator:
            return keep_range_generator_var((GLOBAL Affine*)kept, (GLOBAL const RangeGeneratorRecord*)in);
        case task_range_terms: return keep_range_terms_var(v, (GLOBAL RangeTerms*)kept, (GLOBAL const RangeRecord*)in);
        default: return 0;
    }
}

/// A lane does one item, with `terms` entries of `scratch`. All tasks are one kernel, because GPU compilers compile the
/// functions that they share again for each kernel. All lanes of a launch take the same branch.
OCCUPANCY(128, 4)
KERNEL void run_tasks(Lane lane, u32 task, GLOBAL u8* results, u32 result_bytes, GLOBAL const u8* items, u32 item_bytes,
                      u32 count, GLOBAL Term* scratch, u32 terms, GLOBAL u8* kept, GLOBAL const Sha256State* tags,
                      GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i * terms), tags, generator, width};
    GLOBAL u8* result = results + i * result_bytes;
    result[0] = run_task_var(task, &verifier, result + 1, items + i * item_bytes, kept);
}

/// Makes a sum of `length` terms for each group, which comes to G if all its proofs hold: not to infinity, which blank
/// memory would give too. A lane makes one term. `sums` must be zero.
KERNEL void gather_range_groups(Lane lane, GLOBAL SumTerm* sums, u32 length, GLOBAL const ProofGroup* groups, u32 count,
                                GLOBAL const RangeTerms* proofs, GLOBAL const Affine* generators) {
    const u32 i = lane_number(lane), term = i % length;
    if (i / length >= count) return;
    const ProofGroup group = groups[i / length];
    proofs += group.first;
    if (term >= range_shared_terms) {
        const u32 own = term - range_shared_terms, proof = own / range_own_terms;
        if (proof < group.count && proofs[proof].well_formed != 0) sums[i] = proofs[proof].own[own % range_own_terms];
        return;
    }
    Fr scalar = term == shared_g ? fr_one() : fr_zero();
    for (u32 j = 0; j < group.count; j++)
        scalar = fr_add(scalar, fr_select(proofs[j].well_formed != 0, proofs[j].shared[term], fr_zero()));
    sums[i] = sum_term(scalar, generators[term]);
}
