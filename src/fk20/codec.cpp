#include "fk20/codec.hpp"

#include "algebra/point_codes.h"
#include "curves/catalog.hpp"
#include "fk20/steps.kernels.hpp"
#include "pairing/pairing.hpp"

namespace secant::modules {
extern const curves::Family fk20_steps;
}

namespace secant::fk20 {
namespace {

const device::Module& steps_of(const Engines& engines, const curves::Curve& curve) {
    device::require_argument(curve.name == "bls12-381" || curve.name == "bn254",
                             "FK20 and compressed points are for the built-in curves bls12-381 and bn254");
    return engines.modules.get(modules::fk20_steps, curve);
}

std::vector<uint8_t> point_codes(const Run& run, const Imported& points) {
    std::vector<uint8_t> codes = run.download(points.findings, points.count * points.length);
    if (std::ranges::count(codes, 0) != 0) run.engines.device.refuse("it left a point unchecked");
    return codes;
}

}  // namespace

void Imported::mark_malformed(const Run& run, secant_verdict* verdicts) const {
    const std::vector<uint8_t> found = has_points ? point_codes(run, *this) : run.download(findings, count);
    for (size_t i = 0; i < found.size(); ++i)
        if (found[i] != (has_points ? point_valid : 0)) verdicts[has_points ? i / length : i] = {SECANT_MALFORMED};
}

void Imported::require_valid(const Run& run, const std::string& what) const {
    require_valid_points(point_codes(run, *this), what);
}

void require_valid_points(const std::vector<uint8_t>& codes, const std::string& what) {
    const auto bad = std::ranges::find_if(codes, [](uint8_t code) { return code != point_valid; });
    if (bad == codes.end()) return;
    throw device::Failure(SECANT_BAD_ARGUMENT,
                          "point " + std::to_string(bad - codes.begin()) + " of " + what +
                              (*bad == point_outside_subgroup ? " is not in the subgroup of order r"
                               : *bad == point_off_curve      ? " is not on the curve"
                                                              : " is not a compressed point"));
}

bool all_valid(const std::vector<uint8_t>& codes) {
    return std::ranges::count(codes, point_valid) == std::ssize(codes);
}

void clear_failed(const device::Output& output, const secant_verdict* verdicts, size_t count, uint8_t from) {
    for (size_t i = 0; i < count; ++i)
        if (verdicts[i].code >= from) std::ranges::fill(output[i], 0);
}

Codec::Codec(const Engines& of_context, const std::shared_ptr<const curves::Curve>& curve)
    : engines(of_context), shape(curve, curves::Group::g1), steps(steps_of(engines, *curve)) {}

Imported Codec::import_scalars(const Run& run, const Items& items) const {
    const size_t count = items.count * items.length;
    const Pointer scalars = run.room(count * scalar_bytes), findings = run.cleared_room(items.count);
    engines.transfers.gather(scalars, items.count, items.length * scalar_bytes, items.at);
    run.launch(steps, kernels::import_scalars, count, scalars, findings, log_of(items.length), narrow(count));
    return {scalars, findings, items.count, items.length, false};
}

Imported Codec::import_points(const Run& run, const Items& items, size_t spare) const {
    const size_t count = items.count * items.length;
    const Pointer bytes = run.room(count * compressed_bytes()), points = run.room((count + spare) * affine_bytes()),
                  findings = run.cleared_room(count);
    engines.transfers.gather(bytes, items.count, items.length * compressed_bytes(), items.at);
    run.launch(steps, kernels::decompress_points, count, points, findings, bytes, shape.has_cofactor ? pairing::z : 0,
               narrow(count));
    return {points, findings, items.count, items.length, true};
}

void Codec::encode_scalars(const Run& run, Pointer scalars, size_t count) const {
    run.launch(steps, kernels::export_scalars, count, scalars, narrow(count));
}

void Codec::export_scalars(const Run& run, Pointer scalars, const Places& places) const {
    encode_scalars(run, scalars, places.count * places.length);
    run.space.stream().wait();
    engines.transfers.scatter(places.at, scalars, places.count, places.length * scalar_bytes);
}

void Codec::export_points(const Run& run, Pointer affine, const Places& places) const {
    const size_t count = places.count * places.length;
    const Pointer bytes = run.room(count * compressed_bytes());
    run.launch(steps, kernels::compress_points, count, bytes, affine, narrow(count));
    run.space.stream().wait();
    engines.transfers.scatter(places.at, bytes, places.count, places.length * compressed_bytes());
}

Pointer Codec::to_jacobian(const Run& run, Pointer affine, size_t count) const {
    const Pointer jacobian = run.room(count * jacobian_bytes());
    run.launch(steps, kernels::lift_points, count, jacobian, affine, narrow(count));
    return jacobian;
}

Pointer Codec::normalize(const Run& run, Pointer jacobian, size_t count, uint32_t reversed_bits) const {
    const Pointer affine = run.room(count * affine_bytes());
    run.launch(steps, kernels::normalize_points, count, affine, jacobian, reversed_bits, narrow(count));
    return affine;
}

msm::Operand Codec::bases(Pointer affine, size_t count) const {
    return {.device = affine, .count = count, .size = affine_bytes(), .stride = affine_bytes(), .montgomery = true};
}

std::vector<uint8_t> Codec::sums(const Run& run, msm::Job job, Pointer scalars, size_t terms, size_t count) const {
    std::vector<uint8_t> results(count * affine_bytes());
    job.scalars = {.device = scalars, .count = count * terms, .size = scalar_bytes, .stride = scalar_bytes};
    job.sums = bases({}, count);
    job.sums.host = results.data();
    msm::Density all(nullptr, terms);
    msm::Progress unreported({}, 0);
    run.space.stream().wait();
    msm::sum(engines.msm.sum_kit(shape), job, all, unreported);
    return results;
}

}  // namespace secant::fk20
