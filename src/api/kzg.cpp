#include "secant/kzg.h"

#include "api/errors.hpp"
#include "api/fk20.hpp"
#include "kzg/operations.hpp"
#include "kzg/setup_file.hpp"

using namespace secant::api;
using namespace secant::kzg;
using secant::device::require_argument;

struct secant_kzg {
    secant_context* context;
    Setup setup;
};

namespace {

template <class Work>
secant_status judged(const secant_kzg* kzg, size_t count, secant_verdict* verdicts, const secant_monitor* monitor,
                     Work work) {
    return guarded_verdicts(verdicts, count, [&] {
        require_argument(kzg != nullptr, "the KZG setup is null");
        usable(&usable(kzg->context).host());
        work(Call(kzg->setup, count, verdicts, or_default(monitor)));
    });
}

Column blobs_of(const secant_column& blobs, size_t count) { return {blobs, count, "the blobs", {blob_bytes}}; }
Column points_of(const secant_column& points, size_t count, const char* name) {
    return {points, count, name, {point_bytes}};
}
Column scalars_of(const secant_column& scalars, size_t count, const char* name) {
    return {scalars, count, name, {scalar_bytes}};
}

CellOutputs cell_outputs(const secant_output& cells, const secant_output& proofs, size_t count) {
    return {{cells, count, "the cells of a blob", {2 * blob_bytes}},
            {proofs, count, "the 128 proofs of a blob", {cells_per_blob * point_bytes}}};
}

}  // namespace

secant_status secant_kzg_points_parse(secant_bytes content, secant_kzg_points* points) {
    return guarded([&] {
        require_argument((content.data != nullptr || content.size == 0) && points != nullptr,
                         "the content or the place for the points is null");
        parse_setup({reinterpret_cast<const char*>(content.data), content.size}, "the setup", *points);
    });
}

secant_status secant_kzg_points_read(const char* path, secant_kzg_points* points) {
    return guarded([&] {
        require_argument(path != nullptr && points != nullptr, "the path or the place for the points is null");
        read_setup(path, *points);
    });
}

secant_status secant_kzg_create(secant_context* context, const secant_kzg_points* points,
                                const secant_kzg_options* options, secant_kzg** kzg) {
    return guarded([&] {
        require_argument(kzg != nullptr, "the place for the KZG setup is null");
        *kzg = nullptr;
        std::unique_ptr<secant_kzg_points> mainnet;
        if (points == nullptr) {
            mainnet = std::make_unique<secant_kzg_points>();
            parse_mainnet(*mainnet);
        }
        std::unique_ptr<secant_kzg> made(
            new secant_kzg{context,
                           {engines_of(usable(context)), engines_of(context->host()), mainnet ? *mainnet : *points,
                            options != nullptr ? *options : secant_kzg_options{}}});
        check_known_answers(made->setup);
        *kzg = made.release();
    });
}

void secant_kzg_destroy(secant_kzg* kzg) {
    if (kzg != nullptr && !kzg->context->device->inherited()) delete kzg;
}

secant_status secant_kzg_commit(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output commitments,
                                secant_verdict* verdicts, const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        commit(call, blobs_of(blobs, count), required_output(commitments, count, "the commitments", point_bytes));
    });
}

secant_status secant_kzg_prove_points(const secant_kzg* kzg, size_t count, secant_column blobs, secant_column z,
                                      secant_output proofs, secant_output y, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        prove_points(call, blobs_of(blobs, count), scalars_of(z, count, "z"),
                     required_output(proofs, count, "the proofs", point_bytes),
                     required_output(y, count, "y", scalar_bytes));
    });
}

secant_status secant_kzg_prove_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                     secant_column commitments, secant_output proofs, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        prove_blobs(call, blobs_of(blobs, count), points_of(commitments, count, "the commitments"),
                    required_output(proofs, count, "the proofs", point_bytes));
    });
}

secant_status secant_kzg_prove_cells(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output cells,
                                     secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        prove_cells(call, blobs_of(blobs, count), cell_outputs(cells, proofs, count));
    });
}

secant_status secant_kzg_recover(const secant_kzg* kzg, const secant_kzg_recovery* recovery, secant_output cells,
                                 secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    const size_t count = recovery == nullptr           ? 0
                         : recovery->chosen != nullptr ? recovery->chosen_count
                                                       : recovery->blob_count;
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        require_argument(recovery != nullptr, "the recovery is null");
        recover(call, *recovery, cell_outputs(cells, proofs, count));
    });
}

secant_status secant_kzg_verify_points(const secant_kzg* kzg, size_t count, secant_column commitments, secant_column z,
                                       secant_column y, secant_column proofs, secant_verdict* verdicts,
                                       const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        verify_points(call, points_of(commitments, count, "the commitments"), scalars_of(z, count, "z"),
                      scalars_of(y, count, "y"), points_of(proofs, count, "the proofs"));
    });
}

secant_status secant_kzg_verify_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                      secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        verify_blobs(call, blobs_of(blobs, count), points_of(commitments, count, "the commitments"),
                     points_of(proofs, count, "the one proof of a blob"));
    });
}

secant_status secant_kzg_verify_cell_proofs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                            secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                            const secant_monitor* monitor) {
    return judged(kzg, count, verdicts, monitor, [&](const Call& call) {
        verify_cell_proofs(call, blobs_of(blobs, count), points_of(commitments, count, "the commitments"),
                           {proofs, count, "the 128 proofs of a blob", {cells_per_blob * point_bytes}});
    });
}

secant_status secant_kzg_verify_cells(const secant_kzg* kzg, const secant_kzg_cells* cells, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judged(kzg, cells != nullptr ? cells->groups : 0, verdicts, monitor, [&](const Call& call) {
        require_argument(cells != nullptr, "the cells are null");
        verify_cells(call, *cells);
    });
}
