#include "field/host_elements.hpp"
#include "poly/operations.hpp"

namespace secant::poly {

/// Chains all kernels: with bᵢ = aᵢ + z/aᵢ, the prefix products of b are divided by X − z.
bool Operations::gives_known_answers(runtime::Runtime& runtime, const codegen::NamedCurve& curve) {
    using field::bytes_of, field::Number;
    const codegen::Field& field = curve.scalar;
    const Number &r = field.p, z = r - r / 3;
    std::vector<Number> values = field::sample_elements(field, scan_run + 3);
    const std::vector<uint8_t> input = bytes_of(field, values), point = bytes_of(field, {z});

    Number product = 1, remainder = 0;
    for (Number& value : values) {
        const Number b = value == 0 ? value : value + z * codegen::inverse_mod(value, r);
        value = std::exchange(product, product * b % r);
    }
    for (size_t i = values.size(); i-- > 0;) values[i] = std::exchange(remainder, (remainder * z + values[i]) % r);

    std::vector<uint8_t> quotient(input.size()), found(point.size());
    const auto array = [&](const std::vector<uint8_t>& bytes) { return Array::of(bytes, point.size()); };
    Execution execution(runtime);
    const Operations operations(execution, curve, false);
    const Array work = execution.output(array(input));
    operations.invert(array(input), work);
    operations.combine(combine_add_scaled, array(input), work, array(point), work);
    operations.scan(scan_product, work, 1, {}, work, {});
    operations.scan(scan_horner, work, 1, array(point), array(quotient), array(found));
    execution.wait();
    return quotient == bytes_of(field, values) && found == bytes_of(field, {remainder});
}

}  // namespace secant::poly
