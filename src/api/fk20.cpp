#include "secant/fk20.h"

#include "api/context.hpp"
#include "api/curve.hpp"
#include "ec/point_codes.h"
#include "ec/points.hpp"
#include "pairing/pairing.hpp"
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

bool all_valid(const std::vector<uint8_t>& codes) {
    return std::ranges::count(codes, point_valid) == std::ssize(codes);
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

secant_status secant_pairing_check(secant_context* context, size_t count, secant_column g1, secant_column g2,
                                   secant_verdict* verdict) {
    using namespace secant::pairing;
    if (verdict == nullptr) return guarded([&] { required(verdict, "verdict"); });
    return guarded_verdicts(verdict, 1, [&] {
        require(count <= 4096, "a pairing check takes at most 4096 pairs");
        Execution execution(first_device(context).host());
        const Codec codec(execution.runtime, secant::codegen::open_curve("bls12-381"));
        Arguments arguments(count);
        const Column first = arguments.input(g1, "g1", {codec.compressed_bytes()}),
                     second = arguments.input(g2, "g2", {compressed_g2_bytes});
        arguments.writes(verdict, 1, "verdict");
        *verdict = {SECANT_VALID};
        if (count == 0) return;
        std::vector<uint8_t> bytes(count * compressed_g2_bytes);
        secant::runtime::Transfers::gather_on_host(bytes.data(), 0, bytes.size(), compressed_g2_bytes,
                                                   Items::of(second, 0, count).at);
        const G2Points partners(execution.runtime, bytes);
        const Imported points = codec.import_points(execution, Items::of(first, 0, count));
        std::vector<uint32_t> each(count);
        for (size_t i = 0; i < count; ++i) each[i] = with(i);
        if (!all_valid(partners.codes()) || !all_valid(execution.download(points.findings, count)))
            *verdict = {SECANT_MALFORMED};
        else if (partners.products_are_one(execution.download(points.data, count * affine_g1_bytes), each)[0] != 1)
            *verdict = {SECANT_INVALID};
    });
}
