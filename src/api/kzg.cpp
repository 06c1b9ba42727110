#include "secant/kzg.h"

#include "api/context.hpp"
#include "protocols/kzg/operations.hpp"
#include "protocols/kzg/setup_file.hpp"

using namespace secant::api;
using namespace secant::kzg;
using secant::runtime::Kind;
using secant::runtime::whole_grain;

struct secant_kzg {
    std::shared_ptr<Devices> devices;
    secant::runtime::OnEachDevice<Setup> setups;
};

namespace {

constexpr size_t cell_proofs_bytes = cells_per_blob * point_bytes;

/// Has `work(call, first)` do each device's part. `arguments` has all but the verdicts. A call that runs `on_host` does
/// not depend on the state of any GPU.
template <class Work>
void share(const Kind& kind, const secant_kzg* kzg, Arguments& arguments, size_t count, secant_verdict* verdicts,
           const secant_monitor* monitor, Work work, bool on_host = false) {
    arguments.writes(verdicts, count, "verdicts");
    required(kzg, "kzg").devices->require_not_inherited();
    if (on_host) return work(Call(kzg->setups.any(), count, verdicts, or_default(monitor)), 0);
    kzg->devices->share(kind, count, or_default(monitor), [&](Execution& execution, const Part& part) {
        execution.runtime.host().device.require_usable();
        work(Call(kzg->setups[part.device], part.count, verdicts + part.first, part.monitor), part.first);
    });
}

/// A column, the name of its parameter, and the size of its items.
struct In {
    Column operator()(Arguments& arguments) const { return arguments.input(column, name, {size}); }
    secant_column column;
    const char* name;
    size_t size;
};

struct Out {
    Output operator()(Arguments& arguments) const { return arguments.output(output, name, {size}); }
    secant_output output;
    const char* name;
    size_t size;
};

/// The body of a call that is `Work(call, columns...)`, with a verdict for each item.
template <auto Work, class... Given>
secant_status judge(const Kind& kind, const secant_kzg* kzg, size_t count, secant_verdict* verdicts,
                    const secant_monitor* monitor, Given... given) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        const std::tuple columns{given(arguments)...};
        const auto work = [&](const Call& call, size_t first) {
            std::apply([&](const auto&... column) { Work(call, column.from(first)...); }, columns);
        };
        share(kind, kzg, arguments, count, verdicts, monitor, work);
    });
}

}  // namespace

secant_status secant_kzg_points_parse(secant_bytes content, secant_kzg_points* points) {
    return guarded([&] {
        Arguments().reads(content.data, content.size, "content");
        parse_setup({reinterpret_cast<const char*>(content.data), content.size}, "the setup",
                    required(points, "points"));
    });
}

secant_status secant_kzg_points_read(const char* path, secant_kzg_points* points) {
    return guarded([&] { read_setup(&required(path, "path"), required(points, "points")); });
}

secant_status secant_kzg_create(secant_context* context, const secant_kzg_points* points,
                                const secant_kzg_options* options, secant_kzg** kzg) {
    return guarded_create(kzg, "kzg", [&] {
        Devices& devices = devices_of(context);
        std::unique_ptr<secant_kzg_points> mainnet;
        if (points == nullptr) {
            mainnet = std::make_unique<secant_kzg_points>();
            parse_mainnet(*mainnet);
        }
        const auto load = [&](Execution& execution) {
            auto setup = std::make_unique<Setup>(execution, mainnet ? *mainnet : *points,
                                                 options != nullptr ? *options : secant_kzg_options{});
            check_known_answers(*setup);
            return setup;
        };
        return new secant_kzg{context->devices, {devices, {}, load}};
    });
}

void secant_kzg_destroy(secant_kzg* kzg) { destroy(kzg); }

secant_status secant_kzg_commit(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output commitments,
                                secant_verdict* verdicts, const secant_monitor* monitor) {
    return judge<commit>({"KZG commit", 8}, kzg, count, verdicts, monitor, In{blobs, "blobs", blob_bytes},
                         Out{commitments, "commitments", point_bytes});
}

secant_status secant_kzg_prove_points(const secant_kzg* kzg, size_t count, secant_column blobs, secant_column z,
                                      secant_output proofs, secant_output y, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judge<prove_points>({"KZG prove_points", 8}, kzg, count, verdicts, monitor, In{blobs, "blobs", blob_bytes},
                               In{z, "z", scalar_bytes}, Out{proofs, "proofs", point_bytes}, Out{y, "y", scalar_bytes});
}

secant_status secant_kzg_prove_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                     secant_column commitments, secant_output proofs, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    return judge<prove_blobs>({"KZG prove_blobs", 8}, kzg, count, verdicts, monitor, In{blobs, "blobs", blob_bytes},
                              In{commitments, "commitments", point_bytes}, Out{proofs, "proofs", point_bytes});
}

secant_status secant_kzg_prove_cells(const secant_kzg* kzg, size_t count, secant_column blobs, secant_output cells,
                                     secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        const Column blobs_in = arguments.input(blobs, "blobs", {blob_bytes});
        const Output cells_out = arguments.optional_output(cells, "cells", {2 * blob_bytes});
        const Output proofs_out = arguments.optional_output(proofs, "proofs", {cell_proofs_bytes});
        share({"KZG prove_cells", 1}, kzg, arguments, count, verdicts, monitor, [&](const Call& call, size_t first) {
            prove_cells(call, blobs_in.from(first), {cells_out.from(first), proofs_out.from(first)});
        });
    });
}

secant_status secant_kzg_recover(const secant_kzg* kzg, const secant_kzg_recovery* recovery, secant_output cells,
                                 secant_output proofs, secant_verdict* verdicts, const secant_monitor* monitor) {
    const size_t count = recovery == nullptr           ? 0
                         : recovery->chosen != nullptr ? recovery->chosen_count
                                                       : recovery->blob_count;
    return guarded_verdicts(verdicts, count, [&] {
        const size_t given = required(recovery, "recovery").column_count;
        require(given >= cells_per_blob / 2 && given <= cells_per_blob, "recovery takes 64 to 128 cells a blob, not {}",
                given);
        Arguments arguments(count);
        arguments.input(column_of(recovery->columns), given, "columns");
        if (recovery->chosen != nullptr) arguments.input(recovery->chosen, "chosen");
        std::vector<Column> columns;
        for (const secant_kzg_column& column : std::span(recovery->columns, given))
            columns.push_back(arguments.input(column.cells, recovery->blob_count, "columns", {cell_bytes}));
        const CellOutputs out{arguments.optional_output(cells, "cells", {2 * blob_bytes}),
                              arguments.optional_output(proofs, "proofs", {cell_proofs_bytes})};
        share({"KZG recover", whole_grain}, kzg, arguments, count, verdicts, monitor,
              [&](const Call& call, size_t) { recover(call, *recovery, columns, out); });
    });
}

secant_status secant_kzg_verify_points(const secant_kzg* kzg, size_t count, secant_column commitments, secant_column z,
                                       secant_column y, secant_column proofs, secant_verdict* verdicts,
                                       const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        const Column commitments_in = arguments.input(commitments, "commitments", {point_bytes});
        const Column z_in = arguments.input(z, "z", {scalar_bytes});
        const Column y_in = arguments.input(y, "y", {scalar_bytes});
        const Column proofs_in = arguments.input(proofs, "proofs", {point_bytes});
        share(
            {"KZG verify_points", 256}, kzg, arguments, count, verdicts, monitor,
            [&](const Call& call, size_t first) {
                verify_points(call, commitments_in.from(first), z_in.from(first), y_in.from(first),
                              proofs_in.from(first));
            },
            count <= few_openings);
    });
}

secant_status secant_kzg_verify_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                      secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    return judge<verify_blobs>({"KZG verify_blobs", 16}, kzg, count, verdicts, monitor, In{blobs, "blobs", blob_bytes},
                               In{commitments, "commitments", point_bytes}, In{proofs, "proofs", point_bytes});
}

secant_status secant_kzg_verify_cell_proofs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                            secant_column commitments, secant_column proofs, secant_verdict* verdicts,
                                            const secant_monitor* monitor) {
    return judge<verify_cell_proofs>({"KZG verify_cell_proofs", 8}, kzg, count, verdicts, monitor,
                                     In{blobs, "blobs", blob_bytes}, In{commitments, "commitments", point_bytes},
                                     In{proofs, "proofs", cell_proofs_bytes});
}

secant_status secant_kzg_verify_cells(const secant_kzg* kzg, const secant_kzg_cells* cells, secant_verdict* verdicts,
                                      const secant_monitor* monitor) {
    const size_t groups = cells != nullptr ? cells->groups : 0;
    return guarded_verdicts(verdicts, groups, [&] {
        Arguments arguments(required(cells, "cells").count);
        const Cells checked{cells->count,
                            arguments.input(cells->commitments, "commitments", {point_bytes}),
                            arguments.input(cells->indices, "indices"),
                            arguments.input(cells->cells, "cells", {cell_bytes}),
                            arguments.input(cells->proofs, "proofs", {point_bytes}),
                            cells->group_sizes};
        if (cells->group_sizes != nullptr) arguments.input(column_of(cells->group_sizes), groups, "group_sizes");
        share({"KZG verify_cells", whole_grain}, kzg, arguments, groups, verdicts, monitor,
              [&](const Call& call, size_t) { verify_cells(call, checked); });
    });
}
