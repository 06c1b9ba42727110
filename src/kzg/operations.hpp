// The calls of kzg.h, on checked columns.
#pragma once

#include "kzg/setup.hpp"

namespace secant::kzg {

/// What every call has. Verdicts are valid at first, and only get worse.
struct Call {
    Call(const Setup& with_setup, size_t items, secant_verdict* to_verdicts, const secant_monitor& with_monitor = {})
        : setup(with_setup), count(items), verdicts(to_verdicts), monitor(with_monitor) {
        std::fill_n(verdicts, count, secant_verdict{SECANT_VALID});
    }

    const Setup& setup;
    size_t count;  ///< of verdicts
    secant_verdict* verdicts;
    secant_monitor monitor;
};

void commit(const Call& call, const Column& blobs, const Output& commitments);
void prove_points(const Call& call, const Column& blobs, const Column& z, const Output& proofs, const Output& y);
void prove_blobs(const Call& call, const Column& blobs, const Column& commitments, const Output& proofs);

struct CellOutputs {
    Output cells, proofs;
};

void prove_cells(const Call& call, const Column& blobs, const CellOutputs& out);
void recover(const Call& call, const secant_kzg_recovery& recovery, const CellOutputs& out);

void verify_points(const Call& call, const Column& commitments, const Column& z, const Column& y, const Column& proofs);
void verify_blobs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs);
void verify_cells(const Call& call, const secant_kzg_cells& cells);
void verify_cell_proofs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs);

/// Makes proofs of every kind and verifies them, also damaged, on the device and on the CPU. The pairing is the judge,
/// so no answer is stored. A device that fails is refused.
void check_known_answers(const Setup& setup);

}  // namespace secant::kzg
