#include "fk20/known_answers.hpp"

#include "algebra/point_codes.h"
#include "curves/catalog.hpp"
#include "ntt/domain.hpp"
#include "poly/host_elements.hpp"

namespace secant::fk20 {
namespace {

using codegen::Number;

/// The least x for which there is a point, or none.
Number least_x(const codegen::CurveGroup& group, bool on_curve) {
    Number x = 1;
    while (group.field.is_square(group.y_squared({x})) != on_curve) ++x;
    return x;
}

}  // namespace

void check_codec(const Codec& codec) {
    const codegen::Curve& curve = codec.shape.curve->description;
    const codegen::Field& field = curve.base;
    const codegen::CurveGroup group = curve.group(curves::Group::g1);
    const Number x = field.stored(curve.generator.x), y = field.stored(curve.generator.y);
    // The y of the last two does not matter, as only their x is compressed.
    const poly::HostElements points(field, {x, y, x, field.p - y, 0, 0, field.stored(least_x(group, false)), y,
                                            field.stored(least_x(group, true)), y});
    const std::vector<uint8_t> codes{
        point_valid, point_valid, point_valid, point_off_curve,
        static_cast<uint8_t>(codec.shape.has_cofactor ? point_outside_subgroup : point_valid)};
    run_once(codec.engines, [&](const Run& run) {
        std::vector<uint8_t> bytes(codes.size() * codec.compressed_bytes());
        codec.export_points(run, run.upload(points.bytes), Places::packed(bytes.data(), codes.size()));
        const Imported back = codec.import_points(run, Items::packed(bytes, codec.compressed_bytes()));
        const std::vector<uint8_t> first = run.download(back.data, 3 * codec.affine_bytes());
        if (run.download(back.findings, codes.size()) != codes ||
            !std::equal(first.begin(), first.end(), points.bytes.begin()))
            run.engines.device.refuse("it gave a wrong result in the known-answer check of compressed points");
    });
}

void check_prover(const Codec& codec, const Prover& prover, Pointer setup) {
    const ntt::Domain domain(prover.request());
    const Number& r = domain.field.p;
    const size_t l = prover.parameters().cell_size, terms = prover.parameters().coefficients - l;
    const size_t proofs = prover.parameters().proofs(), first = proofs - 2;
    const std::vector<Number> polynomial = poly::sample_elements(domain.field, terms + l);
    std::vector<Number> quotients(2 * terms);
    for (size_t i = 0; i < 2; ++i) {
        const Number shift = codegen::pow_mod(domain.root, first + i, r);
        Number* quotient = quotients.data() + i * terms;
        for (size_t m = terms; m-- > 0;)
            quotient[m] = (polynomial[m + l] + (m + l < terms ? shift * quotient[m + l] : 0)) % r;
    }
    run_once(codec.engines, [&](const Run& run) {
        const Pointer made = prover.proofs(run, run.upload(poly::HostElements(domain.field, polynomial).bytes), 1,
                                           std::min<size_t>(proofs, 4));
        const Pointer last = codec.normalize(run, made + first * codec.jacobian_bytes(), 2);
        if (run.download(last, 2 * codec.affine_bytes()) !=
            codec.sums(run, {.bases = codec.bases(setup, terms)},
                       run.upload(poly::HostElements(domain.field, quotients).bytes), terms, 2))
            run.engines.device.refuse("it gave a wrong result in the known-answer check of FK20");
    });
}

}  // namespace secant::fk20
