// The members of the C interface's structs that calls take, and the lengths of their arrays.
#pragma once

#include "arguments.hpp"

namespace secant::python {

#define MEMBER(name) members(#name, value.name)
#define ARRAY(name, length) members(#name, value.name, length)
/// The number of items in the columns, outputs and verdicts that follow.
#define COUNT(name) (MEMBER(name), members.call.shape.count = value.name)

/// Its points have three coordinates.
struct JacobianArray : secant_point_array {};
/// Its points are of G2, in a call that names no group.
struct G2Array : secant_point_array {};
/// Its stride is the size of a scalar.
struct ShortScalars : secant_scalar_array {};

inline void read(Members& members, secant_memory& value) {
    ARRAY(host, members.length), MEMBER(buffer), MEMBER(offset);
}

inline void read_points(Members& members, secant_point_array& value, size_t coordinates) {
    COUNT(count), MEMBER(stride), MEMBER(form), MEMBER(infinity_flag);
    const size_t bytes = members.call.shape.group.point_bytes(coordinates) + (value.infinity_flag != 0 ? 1 : 0);
    ARRAY(memory, product(value.count, std::max(value.stride, bytes)));
}

inline void read(Members& members, secant_point_array& value) { read_points(members, value, 2); }

inline void read(Members& members, JacobianArray& value) { read_points(members, value, 3); }

inline void read(Members& members, G2Array& value) {
    members.call.shape.group.is_g2 = true;
    read_points(members, value, 2);
}

inline void read(Members& members, secant_scalar_array& value) {
    COUNT(count), MEMBER(stride), MEMBER(form);
    ARRAY(memory, product(value.count, std::max(value.stride, length::scalar(members.call.shape))));
}

inline void read(Members& members, ShortScalars& value) {
    COUNT(count), MEMBER(stride), MEMBER(form), ARRAY(memory, product(value.count, value.stride));
}

inline void read(Members& members, secant_msm_job& value) {
    MEMBER(curve), MEMBER(group), MEMBER(resident), MEMBER(bases), MEMBER(first_base), MEMBER(base_step);
    MEMBER(sums), MEMBER(flags), MEMBER(window_bits);
    if (ShortScalars scalars{}; (value.flags & SECANT_SHORT_SCALARS) != 0) {
        members("scalars", scalars);
        value.scalars = scalars;
    } else {
        MEMBER(scalars);
    }
    const size_t terms = value.sums.count == 0 ? 0 : value.scalars.count / value.sums.count;
    ARRAY(density, terms / 8 + (terms % 8 != 0 ? 1 : 0));
}

inline void read(Members& members, secant_ntt_options& value) {
    const size_t scalar_bytes = length::scalar(members.call.shape);
    MEMBER(inverse), MEMBER(input_order), MEMBER(output_order), MEMBER(coset), MEMBER(form);
    ARRAY(root, scalar_bytes), ARRAY(shift, scalar_bytes);
}

inline void read(Members& members, secant_fk20_options& value) {
    MEMBER(coefficients), MEMBER(cell_size), MEMBER(generator), MEMBER(table_bytes);
}

inline void read(Members& members, secant_fk20_job& value) {
    MEMBER(from), MEMBER(to), COUNT(rows), MEMBER(input), MEMBER(output), MEMBER(bit_reversed), MEMBER(block_size);
}

inline void read(Members& members, secant_groth16_options& value) { MEMBER(device_bytes), MEMBER(one_proof); }

inline void read(Members& members, secant_kzg_options& value) { MEMBER(table_bytes), MEMBER(no_cell_proofs); }

inline void read(Members& members, secant_kzg_column& value) { MEMBER(index), MEMBER(cells); }

inline void read(Members& members, secant_kzg_recovery& value) {
    MEMBER(column_count), COUNT(blob_count), ARRAY(columns, value.column_count);
    MEMBER(chosen_count), ARRAY(chosen, value.chosen_count), MEMBER(keep_contradictions);
    if (value.chosen != nullptr) members.call.shape.count = value.chosen_count;
}

inline void read(Members& members, secant_kzg_cells& value) {
    COUNT(count), MEMBER(commitments), ARRAY(indices, value.count), MEMBER(cells), MEMBER(proofs);
    COUNT(groups), ARRAY(group_sizes, value.groups);
}

inline void read(Members& members, secant_wallet& value) {
    ARRAY(scan_secret, 32), MEMBER(spend_key), MEMBER(label_count), ARRAY(labels, value.label_count);
}

inline void read(Members& members, secant_scan_keys& value) {
    ARRAY(scan_secret, 32), COUNT(spend_key_count), MEMBER(spend_keys), COUNT(label_point_count), MEMBER(label_points);
    MEMBER(label_count), ARRAY(labels, value.label_count);
}

inline void read(Members& members, secant_frost_signings& value) {
    COUNT(count), ARRAY(signers, value.count), MEMBER(group_keys), MEMBER(messages);
}

inline void read(Members& members, secant_frost_shares& value) {
    COUNT(count), MEMBER(identifiers), MEMBER(hiding_commitments), MEMBER(binding_commitments), MEMBER(public_keys),
        MEMBER(shares);
}

inline void read(Members& members, secant_ufsecp_frost_partials& value) {
    COUNT(count), MEMBER(hiding_commitments), MEMBER(binding_commitments), MEMBER(public_keys), MEMBER(shares),
        MEMBER(binding_factors), MEMBER(key_factors), MEMBER(negate_nonces), MEMBER(negate_keys);
}

inline void read(Members& members, secant_target& value) { MEMBER(language), MEMBER(limb_bits), MEMBER(assembly); }

inline void read(Members& members, secant_argument& value) { MEMBER(kind), MEMBER(buffer), MEMBER(value); }

#undef COUNT
#undef ARRAY
#undef MEMBER

}  // namespace secant::python
