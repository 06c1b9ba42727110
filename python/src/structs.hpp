// The members of the C interface's structs that the package sets.
#pragma once

#include "arguments.hpp"

namespace secant::python {

#define MEMBER(name) members(#name, value.name)

inline void read(const Members& members, secant_memory& value) { MEMBER(host), MEMBER(buffer), MEMBER(offset); }

inline void read(const Members& members, secant_point_array& value) { MEMBER(memory), MEMBER(count), MEMBER(form); }

inline void read(const Members& members, secant_scalar_array& value) { MEMBER(memory), MEMBER(count), MEMBER(form); }

inline void read(const Members& members, secant_msm_job& value) {
    MEMBER(curve), MEMBER(group), MEMBER(bases), MEMBER(resident), MEMBER(first_base), MEMBER(base_step),
        MEMBER(scalars), MEMBER(density), MEMBER(sums), MEMBER(flags), MEMBER(window_bits);
}

inline void read(const Members& members, secant_ntt_options& value) {
    MEMBER(inverse), MEMBER(input_order), MEMBER(output_order), MEMBER(coset), MEMBER(root), MEMBER(shift),
        MEMBER(form);
}

inline void read(const Members& members, secant_fk20_options& value) {
    MEMBER(coefficients), MEMBER(cell_size), MEMBER(generator), MEMBER(table_bytes);
}

inline void read(const Members& members, secant_fk20_job& value) {
    MEMBER(from), MEMBER(to), MEMBER(rows), MEMBER(input), MEMBER(output), MEMBER(bit_reversed), MEMBER(block_size);
}

inline void read(const Members& members, secant_kzg_options& value) { MEMBER(table_bytes), MEMBER(no_cell_proofs); }

inline void read(const Members& members, secant_kzg_column& value) { MEMBER(index), MEMBER(cells); }

inline void read(const Members& members, secant_kzg_recovery& value) {
    MEMBER(columns), MEMBER(column_count), MEMBER(blob_count), MEMBER(chosen), MEMBER(chosen_count);
}

inline void read(const Members& members, secant_kzg_cells& value) {
    MEMBER(count), MEMBER(commitments), MEMBER(indices), MEMBER(cells), MEMBER(proofs), MEMBER(groups),
        MEMBER(group_sizes);
}

inline void read(const Members& members, secant_wallet& value) {
    MEMBER(scan_secret), MEMBER(spend_key), MEMBER(labels), MEMBER(label_count);
}

inline void read(const Members& members, secant_frost_signings& value) {
    MEMBER(count), MEMBER(signers), MEMBER(group_keys), MEMBER(messages);
}

inline void read(const Members& members, secant_frost_shares& value) {
    MEMBER(count), MEMBER(identifiers), MEMBER(hiding_commitments), MEMBER(binding_commitments), MEMBER(public_keys),
        MEMBER(shares);
}

inline void read(const Members& members, secant_ufsecp_frost_partials& value) {
    MEMBER(count), MEMBER(hiding_commitments), MEMBER(binding_commitments), MEMBER(public_keys), MEMBER(shares),
        MEMBER(binding_factors), MEMBER(key_factors), MEMBER(negate_nonces), MEMBER(negate_keys);
}

inline void read(const Members& members, secant_target& value) {
    MEMBER(language), MEMBER(limb_bits), MEMBER(assembly);
}

inline void read(const Members& members, secant_argument& value) { MEMBER(kind), MEMBER(buffer), MEMBER(value); }

#undef MEMBER

}  // namespace secant::python
