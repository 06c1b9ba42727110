#include "ntt/self_test.hpp"

#include "ec/points.hpp"
#include "field/host_elements.hpp"
#include "ntt/domain.hpp"
#include "ntt/plan.hpp"
#include "ntt/points.hpp"

namespace secant::ntt {
namespace {

using codegen::Number;
using field::bytes_of;

Request coset_request(const std::shared_ptr<const codegen::NamedCurve>& curve, unsigned log_size, bool inverse) {
    const size_t size = size_t{1} << std::min(log_size, curve->scalar.two_adicity);
    return {curve, size, inverse, true};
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
bool scalars_give_known_answers(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve) {
    constexpr unsigned log_size = 7;
    constexpr Limits limits{.tile_bits = 6, .stages = 4, .factor_bits = 4};
    const Domain domain(coset_request(curve, log_size, false));
    const std::vector<Number> coefficients = field::sample_elements(domain.field, size_t{1} << domain.log_size);
    const std::vector<Number> values = by_definition(domain, coefficients);

    const std::vector<uint8_t> input = bytes_of(domain.field, coefficients);
    Execution execution(runtime);
    const Plan forward(execution, coset_request(curve, log_size, false), limits),
        inverse(execution, coset_request(curve, log_size, true), limits);
    const Pointer data = execution.upload(input), scratch = execution.scratch(input.size());
    forward.launch(execution, {}, 1, data, scratch, data);
    if (execution.download(data, input.size()) != bytes_of(domain.field, values)) return false;
    inverse.launch(execution, {.reversed_output = true}, 1, data, data, data);
    forward.launch(execution, {.reversed_input = true}, 1, data, data, data);
    inverse.launch(execution, {}, 1, data, scratch, data);
    return execution.download(data, input.size()) == input;
}

/// The inverse transform on a coset, of the values of a polynomial times G. It must give the coefficients times G.
bool points_give_known_answers(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve) {
    const codegen::Field& base = curve->base;
    const codegen::CurveGroup g1 = curve->group(codegen::Group::g1);
    const auto times_generator = [&](const std::vector<Number>& scalars) {
        std::vector<Number> coordinates;
        for (const Number& k : scalars) {
            const codegen::AffinePoint point = g1.multiply(k, g1.generator).value_or(codegen::AffinePoint{});
            coordinates.insert(coordinates.end(), {base.stored(point.x.c0), base.stored(point.y.c0)});
        }
        return bytes_of(base, coordinates);
    };
    const Domain domain(coset_request(curve, 2, false));
    const std::vector<Number> coefficients = field::sample_elements(domain.field, size_t{1} << domain.log_size);
    const std::vector<uint8_t> input = times_generator(by_definition(domain, coefficients));

    const ec::Group group(curve);
    Execution execution(runtime);
    const Pointer result =
        transform_stored_var(execution, coset_request(curve, 2, true), execution.upload(input), coefficients.size());
    return execution.download(ec::Points(execution, group).normalized(result, coefficients.size()), input.size()) ==
           times_generator(coefficients);
}

}  // namespace secant::ntt
