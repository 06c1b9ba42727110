#include "kzg/setup.hpp"

#include <cstring>

#include "curves/catalog.hpp"
#include "device/random.hpp"
#include "device/threads.hpp"
#include "fk20/known_answers.hpp"
#include "kzg/blobs.kernels.hpp"
#include "ntt/domain.hpp"
#include "ntt/points.hpp"
#include "poly/host_elements.hpp"

namespace secant::kzg {
namespace {

using device::require_argument;
using pairing::against;
using pairing::with;

template <class Array>
device::Bytes bytes_of(const Array& array) {
    return {reinterpret_cast<const uint8_t*>(&array), sizeof array};
}

std::vector<uint8_t> operator+(std::vector<uint8_t> first, device::Bytes second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The G1 sections of a setup that is being checked.
struct Sections {
    Sections(const Kit& of_device, const Run& of_call, const secant_kzg_points& points)
        : kit(of_device),
          run(of_call),
          lagrange(import(bytes_of(points.g1_lagrange), "the setup's G1 Lagrange section")),
          monomial(points.has_monomial != 0 ? import(bytes_of(points.g1_monomial), "the setup's G1 monomial section")
                                            : derive_monomial()) {}

    Pointer import(device::Bytes bytes, const char* name) const {
        const Imported points = kit.codec.import_points(run, Items::packed(bytes, point_bytes));
        points.require_valid(run, name);
        return points.data;
    }

    Pointer derive_monomial() const {
        const auto& curve = kit.codec.shape.curve;
        const ntt::PointTransform transform(run.space, run.engines.ntt.point_module(*curve),
                                            ntt::Domain({curve, blob_length}), point_bytes, blob_length);
        run.space.stream().copy(transform.points(), lagrange, blob_length * affine_bytes);
        transform.run({}, [] {});
        return kit.codec.normalize(run, transform.points(), blob_length);
    }

    std::vector<uint8_t> sum(Pointer bases, Pointer scalars, size_t terms) const {
        return kit.codec.sums(run, {.bases = kit.codec.bases(bases, terms)}, scalars, terms);
    }

    void require_generator_first() const {
        const codegen::Curve& curve = kit.codec.shape.curve->description;
        const poly::HostElements generator(
            curve.base, {curve.base.stored(curve.generator.x), curve.base.stored(curve.generator.y)});
        require_argument(run.download(lagrange, affine_bytes) != generator.bytes,
                         "the setup's Lagrange section holds monomial points: its G1 sections are swapped, or it is "
                         "from before October 2023");
        require_argument(
            run.download(monomial, affine_bytes) == generator.bytes,
            "the setup's first G1 monomial point, which is also the sum of its Lagrange points, is not the "
            "generator");
    }

    /// Each claim about 4096 points is tried on one random combination of them.
    void require_agreement(const pairing::G2Points& g2) const {
        std::vector<std::array<std::byte, scalar_bytes>> random(blob_length);
        device::fill_random(std::as_writable_bytes(std::span(random)));
        for (auto& weight : random) std::fill(weight.begin() + 16, weight.end(), std::byte{});
        const Pointer weights = run.upload(random);

        const std::vector<uint8_t> first = run.download(monomial, SECANT_KZG_G2_POINTS * affine_bytes);
        const auto point = [&](size_t m) { return device::Bytes(first).subspan(m * affine_bytes, affine_bytes); };
        const auto is_power = [&](const std::vector<uint8_t>& pair, size_t m) {
            return g2.products_are_one(pair, {with(m), against(0)})[0] == 1;
        };
        require_argument(g2.products_are_one(point(1), {with(0)})[0] == 0,
                         "the setup's secret is 0, or its first G2 point is infinity");
        std::vector<uint8_t> agrees(SECANT_KZG_G2_POINTS, 1);
        device::parallel_for(agrees.size() - 1, [&](size_t m) {
            agrees[m + 1] = is_power(std::vector<uint8_t>() + point(0) + point(m + 1), m + 1);
        });
        if (const auto wrong = std::ranges::find(agrees, 0); wrong != agrees.end())
            throw device::Failure(SECANT_BAD_ARGUMENT, "the setup's G2 and G1 monomial sections disagree at point " +
                                                           std::to_string(wrong - agrees.begin()));
        require_argument(
            is_power(sum(monomial, weights, blob_length - 1) + sum(monomial + affine_bytes, weights, blob_length - 1),
                     1),
            "the setup's G1 monomial points are not the powers of one secret");

        const Pointer reversed = run.room(blob_length * affine_bytes);
        run.launch(kit.module, kernels::reverse_points, blob_length, reversed, lagrange);
        const std::vector<uint8_t> by_values = sum(reversed, weights, blob_length);
        kit.from_blob(run, weights, 1);
        require_argument(sum(monomial, weights, blob_length) == by_values,
                         "the setup's Lagrange points are not those of its monomial points, in natural order");
    }

    const Kit& kit;
    const Run& run;
    Pointer lagrange, monomial;
};

/// Returns the monomial points, affine.
std::vector<uint8_t> checked_monomial(const Kit& kit, const secant_kzg_points& points, const pairing::G2Points& g2) {
    std::vector<uint8_t> monomial;
    fk20::check_codec(kit.codec);
    fk20::run_once(kit.engines(), [&](const Run& run) {
        const Sections sections(kit, run, points);
        sections.require_generator_first();
        sections.require_agreement(g2);
        monomial = run.download(sections.monomial, blob_length * affine_bytes);
    });
    return monomial;
}

device::Buffer copy_to(const Kit& kit, device::Bytes bytes) {
    device::Buffer copy = kit.engines().device.allocate(bytes.size());
    kit.engines().transfers.upload(copy.at(), bytes.data(), bytes.size());
    return copy;
}

}  // namespace

Setup::Setup(const fk20::Engines& engines, const fk20::Engines& host, const secant_kzg_points& points,
             const secant_kzg_options& options)
    : kit_(std::make_shared<Kit>(engines)),
      host_kit_(&host.device == &engines.device ? kit_ : std::make_shared<Kit>(host)),
      g2_(host.device, bytes_of(points.g2_monomial)),
      verifier_{*kit_, g2_, {}},
      host_verifier_{*host_kit_, g2_, {}} {
    fk20::require_valid_points(g2_.codes(), "the setup's G2 section");
    std::vector<uint8_t> affine;
    try {
        affine = checked_monomial(*kit_, points, g2_);
    } catch (const device::Failure& failure) {
        if (failure.status != SECANT_BAD_ARGUMENT || kit_ == host_kit_) throw;
        checked_monomial(*host_kit_, points, g2_);  // only the CPU may blame the setup
        engines.device.refuse(std::string("it found fault with a good setup: ") + failure.what());
    }
    for (Verifier* verifier : {&verifier_, &host_verifier_})
        verifier->first_points = copy_to(verifier->kit, device::Bytes(affine).first(cell_length * affine_bytes));

    const device::Buffer all = copy_to(*kit_, affine);
    monomial_ =
        std::make_unique<msm::Bases>(engines.msm.kit(kit_->codec.shape), kit_->codec.bases(all.at(), blob_length),
                                     engines.device.memory().cap() / 16, false, secant_monitor{});
    if (options.no_cell_proofs == 0)
        prover_ = std::make_unique<fk20::Prover>(kit_->codec, all.at(),
                                                 fk20::Parameters{blob_length, cell_length, 0, options.table_bytes});
}

const fk20::Prover& Setup::prover() const {
    require_argument(makes_cell_proofs(), "the setup was loaded with no_cell_proofs");
    return *prover_;
}

}  // namespace secant::kzg
