#include "secant/kzg.h"

#include "api/fk20.hpp"
#include "api/spread.hpp"
#include "kzg/operations.hpp"
#include "kzg/setup_file.hpp"

using namespace secant::api;
using namespace secant::kzg;
using secant::device::require_argument;
using secant::device::Share;

struct secant_kzg {
    secant_context* context;
    OnEachDevice<Setup> setups;
};

namespace {

/// Has `work(call, arguments...)` do each share, with the arguments from its first item on.
template <class Work, class... Arguments>
secant_status judged(const char* name, size_t grain, const secant_kzg* kzg, size_t count, secant_verdict* verdicts,
                     const secant_monitor* monitor, Work work, Arguments... arguments) {
    return guarded_verdicts(verdicts, count, [&] {
        require_argument(kzg != nullptr, "the KZG setup is null");
        team_of(kzg->context).run({name, grain}, count, or_default(monitor), [&](const Share& share) {
            usable(&usable(&kzg->context->member(share.member)).host());
            work(Call(kzg->setups[share.member], share.count, verdicts + share.first, share.monitor),
                 from_item(arguments, share.first)...);
        });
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
        const auto load = [&](secant_context& member, const secant_monitor&) {
            auto setup =
                std::make_unique<Setup>(engines_of(member), engines_of(member.host()), mainnet ? *mainnet : *points,
                                        options != nullptr ? *options : secant_kzg_options{});
            check_known_answers(*setup);
            return setup;
        };
        *kzg = new secant_kzg{context, {context, {}, load}};
    });
}

void secant_kzg_destroy(secant_kzg* kzg) {
    if (kzg != nullptr && !kzg->context->device->inherited()) delete kzg;
}

secant_status secant_kzg_commit(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output commitments,
                                secant_verdict* verdicts, const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_output own_commitments) {
        commit(call, blobs_of(own_blobs, call.count),
               required_output(own_commitments, call.count, "the commitments", point_bytes));
    };
    return judged(__func__, 8, kzg, count, verdicts, monitor, work, blobs, commitments);
}

secant_status secant_kzg_prove_points(const secant_kzg* kzg, size_t count, secant_column blobs, secant_column z,
                                      secant_output proofs, secant_output y, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_column own_z, secant_output own_proofs,
                         secant_output own_y) {
        prove_points(call, blobs_of(own_blobs, call.count), scalars_of(own_z, call.count, "z"),
                     required_output(own_proofs, call.count, "the proofs", point_bytes),
                     required_output(own_y, call.count, "y", scalar_bytes));
    };
    return judged(__func__, 8, kzg, count, verdicts, monitor, work, blobs, z, proofs, y);
}

secant_status secant_kzg_prove_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                     secant_column commitments, secant_output proofs, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_column own_commitments,
                         secant_output own_proofs) {
        prove_blobs(call, blobs_of(own_blobs, call.count), points_of(own_commitments, call.count, "the commitments"),
                    required_output(own_proofs, call.count, "the proofs", point_bytes));
    };
    return judged(__func__, 8, kzg, count, verdicts, monitor, work, blobs, commitments, proofs);
}

secant_status secant_kzg_prove_cells(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output cells,
                                     secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_output own_cells, secant_output own_proofs) {
        prove_cells(call, blobs_of(own_blobs, call.count), cell_outputs(own_cells, own_proofs, call.count));
    };
    return judged(__func__, 1, kzg, count, verdicts, monitor, work, blobs, cells, proofs);
}

secant_status secant_kzg_recover(const secant_kzg* kzg, const secant_kzg_recovery* recovery, secant_output cells,
                                 secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    const size_t count = recovery == nullptr           ? 0
                         : recovery->chosen != nullptr ? recovery->chosen_count
                                                       : recovery->blob_count;
    return judged(__func__, whole_grain, kzg, count, verdicts, monitor, [&](const Call& call) {
        require_argument(recovery != nullptr, "the recovery is null");
        recover(call, *recovery, cell_outputs(cells, proofs, count));
    });
}

secant_status secant_kzg_verify_points(const secant_kzg* kzg, size_t count, secant_column commitments, secant_column z,
                                       secant_column y, secant_column proofs, secant_verdict* verdicts,
                                       const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_commitments, secant_column own_z, secant_column own_y,
                         secant_column own_proofs) {
        verify_points(call, points_of(own_commitments, call.count, "the commitments"),
                      scalars_of(own_z, call.count, "z"), scalars_of(own_y, call.count, "y"),
                      points_of(own_proofs, call.count, "the proofs"));
    };
    return judged(__func__, 256, kzg, count, verdicts, monitor, work, commitments, z, y, proofs);
}

secant_status secant_kzg_verify_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                      secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_column own_commitments,
                         secant_column own_proofs) {
        verify_blobs(call, blobs_of(own_blobs, call.count), points_of(own_commitments, call.count, "the commitments"),
                     points_of(own_proofs, call.count, "the one proof of a blob"));
    };
    return judged(__func__, 16, kzg, count, verdicts, monitor, work, blobs, commitments, proofs);
}

secant_status secant_kzg_verify_cell_proofs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                            secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                            const secant_monitor* monitor) {
    const auto work = [](const Call& call, secant_column own_blobs, secant_column own_commitments,
                         secant_column own_proofs) {
        verify_cell_proofs(call, blobs_of(own_blobs, call.count),
                           points_of(own_commitments, call.count, "the commitments"),
                           {own_proofs, call.count, "the 128 proofs of a blob", {cells_per_blob * point_bytes}});
    };
    return judged(__func__, 8, kzg, count, verdicts, monitor, work, blobs, commitments, proofs);
}

secant_status secant_kzg_verify_cells(const secant_kzg* kzg, const secant_kzg_cells* cells, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judged(__func__, whole_grain, kzg, cells != nullptr ? cells->groups : 0, verdicts, monitor,
                  [&](const Call& call) {
                      require_argument(cells != nullptr, "the cells are null");
                      verify_cells(call, *cells);
                  });
}
