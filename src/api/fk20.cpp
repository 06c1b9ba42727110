#include "secant/fk20.h"

#include "api/context.hpp"
#include "api/curve.hpp"
#include "api/errors.hpp"
#include "api/fk20.hpp"
#include "fk20/known_answers.hpp"
#include "fk20/stages.hpp"
#include "pairing/pairing.hpp"

using namespace secant::api;
using namespace secant::fk20;
using secant::device::Column;
using secant::device::Output;
using secant::device::require_argument;

struct secant_fk20 {
    secant_context* context;
    Stages stages;
};

namespace {

const Stages& usable(const secant_fk20* fk20) {
    require_argument(fk20 != nullptr, "the FK20 setup is null");
    secant::api::usable(fk20->context);
    return fk20->stages;
}

Codec checked_codec(secant_context& context, const std::shared_ptr<const secant::curves::Curve>& curve) {
    Codec codec(engines_of(context), curve);
    check_codec(codec);
    return codec;
}

Codec checked_codec(secant_context* context, const secant_curve* curve) {
    require_argument(curve != nullptr, "the curve is null");
    return checked_codec(secant::api::usable(context), curve->curve);
}

}  // namespace

secant_status secant_fk20_create(secant_context* context, const secant_curve* curve, secant_bytes setup,
                                 const secant_fk20_options* options, secant_fk20** fk20) {
    return guarded([&] {
        require_argument(fk20 != nullptr, "the place for the FK20 setup is null");
        *fk20 = nullptr;
        require_argument(curve != nullptr && options != nullptr, "the curve or the options are null");
        require_argument(setup.data != nullptr || setup.size == 0, "the setup is null");
        *fk20 =
            new secant_fk20{context,
                            {engines_of(usable(context)),
                             curve->curve,
                             {setup.data, setup.size},
                             {options->coefficients, options->cell_size, options->generator, options->table_bytes}}};
    });
}

void secant_fk20_destroy(secant_fk20* fk20) {
    if (fk20 != nullptr && !fk20->context->device->inherited()) delete fk20;
}

secant_status secant_fk20_bytes(const secant_fk20* fk20, secant_fk20_stage stage, size_t* bytes) {
    return guarded([&] {
        require_argument(bytes != nullptr, "the place for the size is null");
        *bytes = usable(fk20).bytes(stage);
    });
}

secant_status secant_fk20_read(const secant_fk20* fk20, secant_fk20_stage stage, void* out) {
    return guarded([&] {
        require_argument(out != nullptr, "the output is null");
        usable(fk20).read(stage, out);
    });
}

secant_status secant_fk20_run(const secant_fk20* fk20, const secant_fk20_job* job, secant_verdict* verdicts,
                              const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, job != nullptr ? job->rows : 0, [&] {
        require_argument(job != nullptr, "the job is null");
        usable(fk20).run(*job, verdicts, or_default(monitor));
    });
}

secant_status secant_g1_decompress(secant_context* context, const secant_curve* curve, size_t count,
                                   secant_column compressed, void* jacobian, secant_verdict* verdicts) {
    return guarded_verdicts(verdicts, count, [&] {
        const Codec codec = checked_codec(context, curve);
        const Column in(compressed, count, "the points", {codec.compressed_bytes()});
        const Output out({jacobian, codec.jacobian_bytes(), 0}, count, "the output", {});
        std::fill_n(verdicts, count, secant_verdict{SECANT_VALID});
        run_in_pieces(codec.engines, count, 3 * codec.jacobian_bytes(), {},
                      [&](const Run& run, size_t first, size_t now) {
                          const Imported points = codec.import_points(run, Items::of(in, first, now));
                          const Pointer extended = codec.to_jacobian(run, points.data, now);
                          points.mark_malformed(run, verdicts + first);
                          run.engines.transfers.download(out[first].data(), extended, now * codec.jacobian_bytes());
                      });
    });
}

secant_status secant_g1_compress(secant_context* context, const secant_curve* curve, size_t count, const void* jacobian,
                                 secant_output compressed) {
    return guarded([&] {
        const Codec codec = checked_codec(context, curve);
        const size_t size = codec.jacobian_bytes();
        const Column in({jacobian, size, 0, nullptr}, count, "the points");
        const Output out = required_output(compressed, count, "the output", codec.compressed_bytes());
        run_in_pieces(codec.engines, count, 2 * size, {}, [&](const Run& run, size_t first, size_t now) {
            const Pointer points = run.upload(std::span(in[first].data(), now * size));
            codec.export_points(run, codec.normalize(run, points, now), Places::of(out, first, now));
        });
    });
}

secant_status secant_pairing_check(secant_context* context, size_t count, secant_column g1, secant_column g2,
                                   secant_verdict* verdict) {
    using namespace secant::pairing;
    return guarded_verdicts(verdict, 1, [&] {
        require_argument(count <= 4096, "a pairing check takes at most 4096 pairs");
        const Codec codec = checked_codec(usable(context).host(), secant::curves::open("bls12-381"));
        const Column first(g1, count, "the points of G1", {codec.compressed_bytes()}),
            second(g2, count, "the points of G2", {compressed_g2_bytes});
        *verdict = {SECANT_VALID};
        if (count == 0) return;
        run_once(codec.engines, [&](const Run& run) {
            const Pointer bytes = run.room(count * compressed_g2_bytes);
            run.engines.transfers.gather(bytes, count, compressed_g2_bytes, Items::of(second, 0, count).at);
            const G2Points partners(run.engines.device, run.download(bytes, count * compressed_g2_bytes));
            const Imported points = codec.import_points(run, Items::of(first, 0, count));
            std::vector<uint32_t> each(count);
            for (size_t i = 0; i < count; ++i) each[i] = with(i);
            if (!all_valid(partners.codes()) || !all_valid(run.download(points.findings, count)))
                *verdict = {SECANT_MALFORMED};
            else if (partners.products_are_one(run.download(points.data, count * affine_g1_bytes), each)[0] != 1)
                *verdict = {SECANT_INVALID};
        });
    });
}
