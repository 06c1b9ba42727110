#include "fk20/stages.hpp"

#include <chrono>

#include "curves/catalog.hpp"
#include "fk20/known_answers.hpp"
#include "poly/host_elements.hpp"

namespace secant::fk20 {
namespace {

using device::require_argument;

bool has_points(secant_fk20_stage stage) { return stage < SECANT_FK20_POLYNOMIAL || stage >= SECANT_FK20_HEXT_FFT; }

/// Lagrange points, or a file of infinity, are valid points too, and would give proofs that mean nothing.
void require_generator(const Codec& codec, const std::vector<uint8_t>& first_point) {
    const codegen::Curve& curve = codec.shape.curve->description;
    const codegen::Field& field = curve.base;
    const poly::HostElements generator(field, {field.stored(curve.generator.x), field.stored(curve.generator.y)});
    require_argument(std::ranges::equal(first_point, generator.bytes),
                     "the first point of the setup must be the generator: a setup is G, s*G, s^2*G and so on, and not "
                     "Lagrange points");
}

device::Buffer import_setup(const Codec& codec, device::Bytes setup, const Parameters& parameters) {
    parameters.check();
    const size_t size = codec.compressed_bytes(), used = parameters.coefficients - parameters.cell_size;
    if (setup.size() % size != 0 || setup.size() / size < used)
        throw device::Failure(SECANT_BAD_ARGUMENT, "the setup must be at least " + std::to_string(used) +
                                                       " points of " + std::to_string(size) + " bytes, and has " +
                                                       std::to_string(setup.size()) + " bytes");
    check_codec(codec);
    device::Buffer points;
    run_once(codec.engines, [&](const Run& run) {
        const size_t checked = std::min(setup.size() / size, parameters.coefficients + 1);
        const Imported imported = codec.import_points(run, Items::packed(setup.first(checked * size), size));
        imported.require_valid(run, "the setup");
        if (checked != 0) require_generator(codec, run.download(imported.data, codec.affine_bytes()));
        points = run.space.allocate(used * codec.affine_bytes());
        run.space.stream().copy(points.at(), imported.data, points.size());
    });
    return points;
}

}  // namespace

Stages::Stages(const Engines& engines, const std::shared_ptr<const curves::Curve>& curve, device::Bytes setup,
               const Parameters& parameters)
    : codec_(engines, curve),
      setup_(import_setup(codec_, setup, parameters)),
      prover_(codec_, setup_.at(), parameters) {
    check_prover(codec_, prover_, setup_.at());
}

size_t Stages::length(secant_fk20_stage stage) const {
    require_argument(stage >= SECANT_FK20_XEXT && stage <= SECANT_FK20_H_FFT, "the stage is unknown");
    const Parameters& shape = prover_.parameters();
    return stage >= SECANT_FK20_HEXT_FFT ? shape.proofs()
                                         : (stage == SECANT_FK20_POLYNOMIAL ? 1 : 2) * shape.coefficients;
}

size_t Stages::bytes(secant_fk20_stage stage) const {
    return length(stage) * (has_points(stage) ? codec_.compressed_bytes() : scalar_bytes);
}

void Stages::read(secant_fk20_stage stage, void* out) const {
    require_argument(stage == SECANT_FK20_XEXT || stage == SECANT_FK20_XEXT_FFT,
                     "only xext and xext_fft can be read without an input");
    run_once(codec_.engines, [&](const Run& run) {
        codec_.export_points(run, stage == SECANT_FK20_XEXT ? prover_.xext(run, setup_.at()) : prover_.xext_fft(run),
                             Places::packed(out, length(stage)));
    });
}

Pointer Stages::launch(const Run& run, const secant_fk20_job& job, Pointer data, size_t rows) const {
    const auto makes = [&](secant_fk20_stage stage) { return job.from < stage && stage <= job.to; };
    const auto affine = [&](secant_fk20_stage stage) {
        return job.from == stage ? data : codec_.normalize(run, data, rows * length(stage));
    };
    if (makes(SECANT_FK20_TOEPLITZ)) data = prover_.toeplitz(run, data, rows);
    if (makes(SECANT_FK20_TOEPLITZ_FFT)) data = prover_.toeplitz_fft(run, data, rows);
    if (makes(SECANT_FK20_HEXT) && makes(SECANT_FK20_H_FFT))
        return makes(SECANT_FK20_HEXT_FFT) ? prover_.proofs_from_toeplitz_fft(run, data, rows, job.block_size)
                                           : prover_.proofs_from_hext_fft(run, data, rows, job.block_size);
    if (makes(SECANT_FK20_HEXT_FFT)) data = prover_.hext_fft(run, data, rows);
    if (makes(SECANT_FK20_HEXT)) data = prover_.transform(run, affine(SECANT_FK20_HEXT_FFT), rows, true);
    if (makes(SECANT_FK20_H)) {
        if (job.from == SECANT_FK20_HEXT) data = codec_.to_jacobian(run, data, rows * length(job.from));
        prover_.clear_upper_halves(run, data, rows);
    }
    return makes(SECANT_FK20_H_FFT) ? prover_.transform(run, affine(SECANT_FK20_H), rows, false) : data;
}

void Stages::run(const secant_fk20_job& job, secant_verdict* verdicts, secant_monitor monitor) const {
    const device::Column input(job.input, job.rows, "the input", {bytes(job.from)});
    const device::Output output(job.output, job.rows, "the output", {bytes(job.to)});
    require_argument(SECANT_FK20_POLYNOMIAL <= job.from && job.from < job.to,
                     "a job must go from the polynomial or a later stage, to one after that");
    require_argument(job.bit_reversed == 0 || job.to == SECANT_FK20_H_FFT, "only the proofs can be bit-reversed");
    require_argument(output.wanted() || job.rows == 0, "the output is null");
    std::fill_n(verdicts, job.rows, secant_verdict{SECANT_VALID});
    double* const seconds = std::exchange(monitor.kernel_seconds, nullptr);
    if (seconds != nullptr) *seconds = 0;

    run_in_pieces(
        codec_.engines, job.rows, prover_.row_bytes(), monitor, [&](const Run& run, size_t first, size_t rows) {
            const Items items = Items::of(input, first, rows, length(job.from));
            const Imported in =
                has_points(job.from) ? codec_.import_points(run, items) : codec_.import_scalars(run, items);
            in.mark_malformed(run, verdicts + first);
            const auto start = std::chrono::steady_clock::now();
            const Pointer out = launch(run, job, in.data, rows);
            if (seconds != nullptr) {
                run.space.stream().wait();
                *seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            }
            const Places places = Places::of(output, first, rows, length(job.to));
            if (!has_points(job.to)) return codec_.export_scalars(run, out, places);
            const uint32_t reversed_bits = job.bit_reversed != 0 ? log_of(places.length) : 0;
            codec_.export_points(run, codec_.normalize(run, out, rows * places.length, reversed_bits), places);
        });
    clear_failed(output, verdicts, job.rows);
}

}  // namespace secant::fk20
