#include "ntt/known_answers.hpp"

#include "curves/catalog.hpp"
#include "ntt/domain.hpp"
#include "ntt/plan.hpp"
#include "ntt/points.hpp"
#include "poly/host_elements.hpp"

namespace secant::ntt {
namespace {

using codegen::Number;
using poly::HostElements;

Request coset_request(const curves::Curve& curve, unsigned log_size, bool inverse) {
    const size_t size = size_t{1} << std::min(log_size, curve.description.scalar.two_adicity);
    return {{std::shared_ptr<void>(), &curve}, size, inverse, true};
}

std::vector<Number> by_definition(const Domain& domain, const std::vector<Number>& coefficients) {
    const Number& r = domain.field.p;
    std::vector<Number> values(coefficients.size());
    Number x = domain.before;
    for (Number& value : values) {
        for (size_t j = coefficients.size(); j-- > 0;) value = (value * x + coefficients[j]) % r;
        x = x * domain.root % r;
    }
    return values;
}

}  // namespace

/// There and back, with limits so low that 128 elements take passes of 4 and 3 stages, and both tables of factors. Each
/// result is compared with the definition.
bool scalars_give_known_answers(poly::Workspace& space, const device::Module& module, const curves::Curve& curve) {
    constexpr unsigned log_size = 7;
    constexpr Limits limits{.tile_bits = 6, .stages = 4, .factor_bits = 4};
    const Domain domain(coset_request(curve, log_size, false));
    const std::vector<Number> coefficients = poly::sample_elements(domain.field, size_t{1} << domain.log_size);
    const std::vector<Number> values = by_definition(domain, coefficients);

    const Plan forward(space, module, domain, limits),
        inverse(space, module, Domain(coset_request(curve, log_size, true)), limits);
    const HostElements input(domain.field, coefficients);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): results are written through its operand
    HostElements there = input, back(domain.field, values);
    const device::Pointer data = space.input(input.operand()), scratch = space.room(input.bytes.size());
    forward.launch(space, {}, 1, data, scratch, data);
    space.deliver(there.operand(), data);
    inverse.launch(space, {.reversed_output = true}, 1, data, data, data);
    forward.launch(space, {.reversed_input = true}, 1, data, data, data);
    inverse.launch(space, {}, 1, data, scratch, data);
    space.deliver(back.operand(), data);
    space.finish();
    return there == HostElements(domain.field, values) && back == input;
}

/// The inverse transform on a coset, of the values of a polynomial times G. It must give the coefficients times G.
bool points_give_known_answers(poly::Workspace& space, const device::Module& module, const curves::Curve& curve) {
    const codegen::Field& base = curve.description.base;
    const codegen::CurveGroup group = curve.description.group(codegen::Group::g1);
    const Domain domain(coset_request(curve, 2, false));
    const std::vector<Number> coefficients = poly::sample_elements(domain.field, size_t{1} << domain.log_size);
    const auto times_generator = [&](const Number& k) {
        return group.multiply(k, group.generator).value_or(codegen::AffinePoint{});
    };
    std::vector<Number> coordinates;
    for (const Number& value : by_definition(domain, coefficients)) {
        const codegen::AffinePoint point = times_generator(value);
        coordinates.insert(coordinates.end(), {base.stored(point.x.c0), base.stored(point.y.c0)});
    }

    const size_t size = base.storage_bits / 8;
    const HostElements input(base, coordinates);
    HostElements output(base, std::vector<Number>(3 * coefficients.size()));
    const PointTransform transform(space, module, Domain(coset_request(curve, 2, true)), size, coefficients.size());
    space.stream().upload(transform.points(), input.bytes.data(), input.bytes.size());
    transform.run({}, [] {});
    space.deliver(output.operand(), transform.points());
    space.finish();

    const Number &p = base.p, unscale = codegen::inverse_mod(codegen::power_of_two(base.storage_bits) % p, p);
    for (size_t i = 0; i < coefficients.size(); ++i) {
        const auto found = [&](size_t j) {
            return poly::read_element(base, &output.bytes[(3 * i + j) * size]) * unscale % p;
        };
        const codegen::AffinePoint point = times_generator(coefficients[i]);
        const Number z = found(2);
        if ((z == 0) != (coefficients[i] == 0)) return false;
        if (z != 0 && (found(0) != point.x.c0 * z * z % p || found(1) != point.y.c0 * z * z * z % p)) return false;
    }
    return true;
}

}  // namespace secant::ntt
