#include "protocols/kzg/fk20/stages.hpp"

#include <chrono>

#include "runtime/arguments.hpp"

namespace secant::fk20 {
namespace {

using ec::Imported, ec::Items, ec::Places, runtime::require;

bool has_points(secant_fk20_stage stage) { return stage < SECANT_FK20_POLYNOMIAL || stage >= SECANT_FK20_HEXT_FFT; }

std::shared_ptr<const codegen::NamedCurve> supported(std::shared_ptr<const codegen::NamedCurve> curve) {
    require(curve->name == "bls12-381" || curve->name == "bn254",
            "FK20 is for the built-in curves bls12-381 and bn254");
    return curve;
}

}  // namespace

Stages::Stages(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes setup,
               const Parameters& parameters)
    : runtime_(runtime), codec_(runtime, supported(curve)) {
    parameters.check();
    const size_t size = codec_.compressed_bytes(), used = parameters.coefficients - parameters.cell_size;
    require(setup.size() % size == 0 && setup.size() / size >= used,
            "the setup must be at least {} points of {} bytes, and has {} bytes", used, size, setup.size());
    Execution execution(runtime);
    setup_ = execution.allocate(used * codec_.group.affine_bytes());
    execution.fit(1, [&](size_t) {
        const size_t checked = std::min(setup.size() / size, parameters.coefficients + 1);
        const Imported imported = codec_.import_points(execution, Items::packed(setup.first(checked * size), size));
        imported.require_valid(execution, "the setup");
        require(checked == 0 ||
                    execution.download(imported.data, codec_.group.affine_bytes()) == codec_.group.generator(true),
                "the setup's first point must be the generator: FK20 takes the monomial points, not the Lagrange ones");
        execution.stream().copy(setup_.at(), imported.data, setup_.size());
    });
    prover_ = std::make_unique<Prover>(execution, codec_, setup_.at(), parameters);
    execution.wait();
}

size_t Stages::length(secant_fk20_stage stage) const {
    require(stage >= SECANT_FK20_XEXT && stage <= SECANT_FK20_H_FFT, "`stage` is unknown");
    const Parameters& shape = prover_->parameters();
    return stage >= SECANT_FK20_HEXT_FFT ? shape.proofs()
                                         : (stage == SECANT_FK20_POLYNOMIAL ? 1 : 2) * shape.coefficients;
}

size_t Stages::bytes(secant_fk20_stage stage) const {
    return length(stage) * (has_points(stage) ? codec_.compressed_bytes() : scalar_bytes);
}

void Stages::read(secant_fk20_stage stage, void* out) const {
    require(stage == SECANT_FK20_XEXT || stage == SECANT_FK20_XEXT_FFT,
            "only xext and xext_fft can be read without an input");
    Execution execution(runtime_);
    execution.fit(1, [&](size_t) {
        codec_.export_points(
            execution, stage == SECANT_FK20_XEXT ? prover_->xext(execution, setup_.at()) : prover_->xext_fft(execution),
            Places::packed(out, length(stage)));
        execution.wait();
    });
}

Pointer Stages::launch(Execution& execution, const secant_fk20_job& job, Pointer data, size_t rows) const {
    const auto makes = [&](secant_fk20_stage stage) { return job.from < stage && stage <= job.to; };
    const auto affine = [&](secant_fk20_stage stage) {
        return job.from == stage ? data : codec_.normalized(execution, data, rows * length(stage));
    };
    if (makes(SECANT_FK20_TOEPLITZ)) data = prover_->toeplitz(execution, data, rows);
    if (makes(SECANT_FK20_TOEPLITZ_FFT)) data = prover_->toeplitz_fft(execution, data, rows);
    if (makes(SECANT_FK20_HEXT) && makes(SECANT_FK20_H_FFT))
        return makes(SECANT_FK20_HEXT_FFT) ? prover_->proofs_from_toeplitz_fft(execution, data, rows, job.block_size)
                                           : prover_->proofs_from_hext_fft(execution, data, rows, job.block_size);
    if (makes(SECANT_FK20_HEXT_FFT)) data = prover_->hext_fft(execution, data, rows);
    if (makes(SECANT_FK20_HEXT)) data = prover_->transform(execution, affine(SECANT_FK20_HEXT_FFT), rows, true);
    if (makes(SECANT_FK20_H)) {
        if (job.from == SECANT_FK20_HEXT) data = codec_.to_jacobian(execution, data, rows * length(job.from));
        prover_->clear_upper_halves(execution, data, rows);
    }
    return makes(SECANT_FK20_H_FFT) ? prover_->transform(execution, affine(SECANT_FK20_H), rows, false) : data;
}

void Stages::run(const secant_fk20_job& job, secant_verdict* verdicts, const secant_monitor& monitor) const {
    runtime::Arguments arguments(job.rows);
    const runtime::Column input = arguments.input(job.input, "input", {bytes(job.from)});
    const runtime::Output output = arguments.output(job.output, "output", {bytes(job.to)});
    arguments.output(verdicts, "verdicts");
    require(SECANT_FK20_POLYNOMIAL <= job.from && job.from < job.to,
            "a job must go from the polynomial or a later stage, to one after that");
    require(job.bit_reversed == 0 || job.to == SECANT_FK20_H_FFT, "only the proofs can be bit-reversed");
    std::fill_n(verdicts, job.rows, secant_verdict{SECANT_VALID});
    Execution execution(runtime_, monitor);
    double* const seconds = execution.progress.take_kernel_seconds();
    if (seconds != nullptr) *seconds = 0;

    execution.progress.begin(job.rows);
    execution.in_chunks(job.rows, prover_->row_bytes(), [&](size_t first, size_t rows) {
        const Items items = Items::of(input, first, rows, length(job.from));
        const Imported in =
            has_points(job.from) ? codec_.import_points(execution, items) : codec_.import_scalars(execution, items);
        in.mark_malformed(execution, verdicts + first);
        if (seconds != nullptr) execution.wait();
        const auto start = std::chrono::steady_clock::now();
        const Pointer out = launch(execution, job, in.data, rows);
        if (seconds != nullptr) {
            execution.wait();
            *seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        const Places places = Places::of(output, first, rows, length(job.to));
        if (!has_points(job.to)) return codec_.export_scalars(execution, out, places);
        const uint32_t reversed_bits = job.bit_reversed != 0 ? log_of(places.length) : 0;
        codec_.export_points(execution, codec_.normalized(execution, out, rows * places.length, reversed_bits), places);
    });
    ec::clear_failed(output, verdicts, job.rows);
}

}  // namespace secant::fk20
