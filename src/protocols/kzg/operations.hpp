// The calls of kzg.h, on checked columns.
#pragma once

#include "protocols/kzg/setup.hpp"

namespace secant::kzg {

/// What every call has. Verdicts are valid at first, and only get worse.
struct Call {
    Call(const Setup& with_setup, size_t items, secant_verdict* to_verdicts, const secant_monitor& with_monitor = {},
         bool is_on_host = false)
        : setup(with_setup), count(items), verdicts(to_verdicts), monitor(with_monitor), on_host(is_on_host) {
        std::fill_n(verdicts, count, secant_verdict{SECANT_VALID});
    }

    const BlobKernels& kernels() const { return setup.verifier(on_host).on; }
    /// The CPU for `few` items, if the device is a GPU: one lane's chain of products takes that about 3 ms.
    const Verifier& verifier(bool few) const {
        return setup.verifier(on_host || (few && setup.kernels().runtime.properties().is_gpu));
    }

    /// Calls `work(execution, first, count)` for chunks of `items`, each of which needs about `bytes_each`.
    /// `afterwards` gets the progress, to notice a cancellation.
    template <class Work>
    void in_chunks(const BlobKernels& on, size_t items, size_t bytes_each, Work work,
                   const std::function<void(runtime::Progress&)>& afterwards = {}) const {
        on.runtime.device.require_usable();
        Execution execution(on.runtime, monitor);
        execution.progress.begin(items);
        execution.in_chunks(items, bytes_each, [&](size_t first, size_t now) { work(execution, first, now); });
        if (afterwards) afterwards(execution.progress);
    }

    const Setup& setup;
    size_t count;  ///< of verdicts
    secant_verdict* verdicts;
    secant_monitor monitor;
    bool on_host;  ///< only to verify, or for cells without their proofs
};

void commit(const Call& call, const Column& blobs, const Output& commitments);
void prove_points(const Call& call, const Column& blobs, const Column& z, const Output& proofs, const Output& y);
void prove_blobs(const Call& call, const Column& blobs, const Column& commitments, const Output& proofs);

struct CellOutputs {
    Output cells, proofs;
};

void prove_cells(const Call& call, const Column& blobs, const CellOutputs& out);
/// `cells` has those of each of the recovery's columns.
void recover(const Call& call, const secant_kzg_recovery& recovery, const std::vector<Column>& cells,
             const CellOutputs& out);

/// Up to here a CPU core needs no more than the 3 ms of a GPU: 0.1 ms for a point or a cell, and 1 ms for a blob.
constexpr size_t few_openings = 16, few_blobs = 3;

void verify_points(const Call& call, const Column& commitments, const Column& z, const Column& y, const Column& proofs);
void verify_blobs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs);

/// The members are those of secant_kzg_cells. The call has a verdict for each group.
struct Cells {
    size_t count;
    Column commitments;
    const uint64_t* indices;
    Column values, proofs;
    const size_t* group_sizes;
};

void verify_cells(const Call& call, const Cells& cells);
void verify_cell_proofs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs);

/// Makes proofs of every kind and verifies them, also damaged, on the device and on the CPU. The pairing is the judge,
/// so no answer is stored. A device that fails is refused.
void check_known_answers(const Setup& setup);

}  // namespace secant::kzg
