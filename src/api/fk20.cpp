#include "secant/fk20.h"

#include "api/context.hpp"
#include "api/curve.hpp"
#include "ec/points.hpp"
#include "protocols/kzg/fk20/stages.hpp"

using namespace secant::api;
using secant::ec::Codec, secant::ec::Imported, secant::ec::Items, secant::fk20::Stages, secant::runtime::Column,
    secant::runtime::Output;

struct secant_fk20 {
    std::shared_ptr<Devices> devices;
    Stages stages;
};

namespace {

const Stages& stages_of(const secant_fk20* fk20) {
    required(fk20, "fk20").devices->usable();
    return fk20->stages;
}

}  // namespace

secant_status secant_fk20_create(secant_context* context, const secant_curve* curve, secant_bytes setup,
                                 const secant_fk20_options* options, secant_fk20** fk20) {
    return guarded_create(fk20, "fk20", [&] {
        const secant_fk20_options& shape = required(options, "options");
        Arguments().reads(setup.data, setup.size, "setup");
        Runtime& runtime = first_device(context);
        return new secant_fk20{context->devices,
                               {runtime,
                                required(curve, "curve").curve,
                                {setup.data, setup.size},
                                {shape.coefficients, shape.cell_size, shape.generator, shape.table_bytes}}};
    });
}

void secant_fk20_destroy(secant_fk20* fk20) { destroy(fk20); }

secant_status secant_fk20_bytes(const secant_fk20* fk20, secant_fk20_stage stage, size_t* bytes) {
    return guarded([&] { required(bytes, "bytes") = stages_of(fk20).bytes(stage); });
}

secant_status secant_fk20_read(const secant_fk20* fk20, secant_fk20_stage stage, void* out) {
    return guarded([&] {
        require(out != nullptr, "`out` is NULL");
        stages_of(fk20).read(stage, out);
    });
}

secant_status secant_fk20_run(const secant_fk20* fk20, const secant_fk20_job* job, secant_verdict* verdicts,
                              const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, job != nullptr ? job->rows : 0,
                            [&] { stages_of(fk20).run(required(job, "job"), verdicts, or_default(monitor)); });
}

secant_status secant_g1_decompress(secant_context* context, const secant_curve* curve, size_t count,
                                   secant_column compressed, void* jacobian, secant_verdict* verdicts) {
    return guarded_verdicts(verdicts, count, [&] {
        Execution execution(first_device(context));
        const Codec codec(execution.runtime, required(curve, "curve").curve);
        const size_t size = codec.group.jacobian_bytes();
        Arguments arguments(count);
        const Column in = arguments.input(compressed, "compressed", {codec.compressed_bytes()});
        const Output out = arguments.output({jacobian, size, 0}, "jacobian", {});
        std::fill_n(arguments.output(verdicts, "verdicts"), count, secant_verdict{SECANT_VALID});
        execution.in_chunks(count, 3 * size, [&](size_t first, size_t now) {
            const Imported points = codec.import_points(execution, Items::of(in, first, now));
            points.mark_malformed(execution, verdicts + first);
            execution.deliver(Array::on_host(out[first].data(), now, size),
                              codec.to_jacobian(execution, points.data, now));
        });
    });
}

secant_status secant_g1_compress(secant_context* context, const secant_curve* curve, size_t count, const void* jacobian,
                                 secant_output compressed) {
    return guarded([&] {
        Execution execution(first_device(context));
        const Codec codec(execution.runtime, required(curve, "curve").curve);
        const size_t size = codec.group.jacobian_bytes();
        Arguments arguments(count);
        arguments.input({jacobian, size, 0, nullptr}, "jacobian");
        const Output out = arguments.output(compressed, "compressed", {codec.compressed_bytes()});
        const Array in = Array::on_host(jacobian, count, size, layout_montgomery);
        const secant::ec::Points points(execution, codec.group);
        execution.in_chunks(count, 5 * size, [&](size_t first, size_t now) {
            const secant::device::Pointer loaded = points.load_jacobian(in.part(first, now), first, "`jacobian`");
            codec.export_points(execution, points.normalized(loaded, now), secant::ec::Places::of(out, first, now));
        });
    });
}
