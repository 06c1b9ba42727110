#include "protocols/kzg/setup.hpp"

#include "device/threads.hpp"
#include "ec/points.hpp"
#include "msm/msm.hpp"
#include "ntt/points.hpp"
#include "protocols/kzg/blobs.kernels.hpp"
#include "runtime/random.hpp"

namespace secant::kzg {
namespace {

using pairing::against, pairing::with, runtime::require;

template <class Array>
Bytes bytes_of(const Array& array) {
    return {reinterpret_cast<const uint8_t*>(&array), sizeof array};
}

std::vector<uint8_t> operator+(std::vector<uint8_t> first, Bytes second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The G1 sections of a setup that is being checked.
struct Sections {
    Sections(const BlobKernels& of_device, Execution& of_call, const secant_kzg_points& points)
        : on(of_device),
          execution(of_call),
          lagrange(import(bytes_of(points.g1_lagrange), "the setup's G1 Lagrange section")),
          monomial(points.has_monomial != 0 ? import(bytes_of(points.g1_monomial), "the setup's G1 monomial section")
                                            : derive_monomial()) {}

    Pointer import(Bytes bytes, const char* name) const {
        const Imported points = on.codec.import_points(execution, Items::packed(bytes, point_bytes));
        points.require_valid(execution, name);
        return points.data;
    }

    Pointer derive_monomial() const {
        return on.codec.normalized(
            execution, ntt::transform_stored_var(execution, {on.codec.group.curve, blob_length}, lagrange, blob_length),
            blob_length);
    }

    std::vector<uint8_t> sum(Pointer bases, Pointer scalars, size_t terms) const {
        return msm::download_sums(execution, on.codec.group, {.bases = on.codec.group.stored(bases, terms)}, scalars,
                                  terms);
    }

    void require_generator_first() const {
        const std::vector<uint8_t> generator = on.codec.group.generator(true);
        require(execution.download(lagrange, affine_bytes) != generator,
                "the setup's Lagrange section holds monomial points: its G1 sections are swapped, or it is "
                "from before October 2023");
        require(execution.download(monomial, affine_bytes) == generator,
                "the setup's first G1 monomial point, which is also the sum of its Lagrange points, is not the "
                "generator");
    }

    /// Each claim about 4096 points is tried on one random combination of them.
    void require_agreement(const pairing::Pairing& g2) const {
        std::vector<std::array<std::byte, scalar_bytes>> random(blob_length);
        runtime::fill_random(std::as_writable_bytes(std::span(random)));
        for (auto& weight : random) std::fill(weight.begin() + 16, weight.end(), std::byte{});
        const Pointer weights = execution.upload(random);

        const std::vector<uint8_t> first = execution.download(monomial, SECANT_KZG_G2_POINTS * affine_bytes);
        const auto point = [&](size_t m) { return Bytes(first).subspan(m * affine_bytes, affine_bytes); };
        const auto is_power = [&](const std::vector<uint8_t>& pair, size_t m) {
            return g2.are_one(pair, {with(m), against(0)})[0].code == SECANT_VALID;
        };
        require(g2.are_one(point(1), {with(0)})[0].code == SECANT_INVALID,
                "the setup's secret is 0, or its first G2 point is infinity");
        std::vector<uint8_t> agrees(SECANT_KZG_G2_POINTS, 1);
        device::parallel_for(agrees.size() - 1, [&](size_t m) {
            agrees[m + 1] = is_power(std::vector<uint8_t>() + point(0) + point(m + 1), m + 1);
        });
        const auto wrong = std::ranges::find(agrees, 0);
        require(wrong == agrees.end(), "the setup's G2 and G1 monomial sections disagree at point {}",
                wrong - agrees.begin());
        require(
            is_power(sum(monomial, weights, blob_length - 1) + sum(monomial + affine_bytes, weights, blob_length - 1),
                     1),
            "the setup's G1 monomial points are not the powers of one secret");

        const Pointer reversed = execution.scratch(blob_length * affine_bytes);
        execution.launch(on.module, kernels::reverse_points, blob_length, reversed, lagrange);
        const std::vector<uint8_t> by_values = sum(reversed, weights, blob_length);
        on.from_blob(execution, weights, 1);
        require(sum(monomial, weights, blob_length) == by_values,
                "the setup's Lagrange points are not those of its monomial points, in natural order");
    }

    const BlobKernels& on;
    Execution& execution;
    Pointer lagrange, monomial;
};

/// Returns the monomial points, affine.
std::vector<uint8_t> checked_monomial(const BlobKernels& on, const secant_kzg_points& points,
                                      const pairing::Pairing& g2) {
    std::vector<uint8_t> monomial;
    Execution execution(on.runtime);
    execution.fit(1, [&](size_t) {
        const Sections sections(on, execution, points);
        sections.require_generator_first();
        sections.require_agreement(g2);
        monomial = execution.download(sections.monomial, blob_length * affine_bytes);
    });
    return monomial;
}

pairing::Pairing prepared_g2(Runtime& host, Bytes compressed) {
    const ec::Codec codec(host, codegen::open_curve("bls12-381"), codegen::Group::g2);
    Execution execution(host);
    const ec::Imported points = codec.import_points(execution, ec::Items::packed(compressed, codec.compressed_bytes()));
    points.require_valid(execution, "the setup's G2 section");
    return {host, codec.group.curve, execution.download(points.data, points.count * codec.group.affine_bytes())};
}

device::Buffer copy_to(const BlobKernels& on, Bytes bytes) {
    device::Buffer copy = on.runtime.memory.allocate(bytes.size());
    on.runtime.transfers.upload(copy.at(), bytes.data(), bytes.size());
    return copy;
}

std::shared_ptr<const BlobKernels> load_on(Runtime& runtime) {
    Execution execution(runtime);
    return std::make_shared<BlobKernels>(execution);
}

}  // namespace

Setup::Setup(Execution& execution, const secant_kzg_points& points, const secant_kzg_options& options)
    : kernels_(load_on(execution.runtime)),
      host_kernels_(execution.runtime.is_cpu() ? kernels_ : load_on(execution.runtime.host())),
      g2_(prepared_g2(execution.runtime.host(), bytes_of(points.g2_monomial))),
      verifier_{*kernels_, g2_, {}},
      host_verifier_{*host_kernels_, g2_, {}} {
    std::vector<uint8_t> affine;
    try {
        affine = checked_monomial(*kernels_, points, g2_);
    } catch (const device::Failure& failure) {
        if (failure.status != SECANT_BAD_ARGUMENT || kernels_ == host_kernels_) throw;
        checked_monomial(*host_kernels_, points, g2_);  // only the CPU may blame the setup
        execution.runtime.device.refuse(std::string("it found fault with a good setup: ") + failure.what());
    }
    for (Verifier* verifier : {&verifier_, &host_verifier_})
        verifier->first_points = copy_to(verifier->on, Bytes(affine).first(cell_length * affine_bytes));

    const device::Buffer all = execution.allocate(affine.size());
    execution.runtime.transfers.upload(all.at(), affine.data(), affine.size());
    const ec::Group& group = kernels_->codec.group;
    monomial_ = std::make_unique<msm::Bases>(execution, group, group.stored(all.at(), blob_length), SIZE_MAX,
                                             runtime::Use::table);
    if (options.no_cell_proofs == 0)
        prover_ = std::make_unique<fk20::Prover>(execution, kernels_->codec, all.at(),
                                                 fk20::Parameters{blob_length, cell_length, 0, options.table_bytes});
    execution.wait();
}

const fk20::Prover& Setup::prover() const {
    require(makes_cell_proofs(), "the setup was loaded with no_cell_proofs");
    return *prover_;
}

}  // namespace secant::kzg
