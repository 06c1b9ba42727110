#include "poly/known_answers.hpp"

#include "curves/catalog.hpp"
#include "poly/host_elements.hpp"
#include "poly/operations.hpp"

namespace secant::poly {

/// Chains all kernels: with bᵢ = aᵢ + z/aᵢ, the prefix products of b are divided by X − z.
bool gives_known_answers(Workspace& space, const device::Module& module, const curves::Curve& curve) {
    const codegen::Field& field = curve.description.scalar;
    const Number &r = field.p, z = r - r / 3;
    std::vector<Number> values = sample_elements(field, scan_run + 3);
    const HostElements input(field, values), point(field, {z});

    Number product = 1, remainder = 0;
    for (Number& value : values) {
        const Number b = value == 0 ? value : value + z * codegen::inverse_mod(value, r);
        value = std::exchange(product, product * b % r);
    }
    for (size_t i = values.size(); i-- > 0;) values[i] = std::exchange(remainder, (remainder * z + values[i]) % r);

    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): results are written through its operand
    HostElements quotient = input, found = point;
    const Operations operations{space, module, point.bytes.size(), false};
    const Operand work{nullptr, space.room(input.bytes.size()), input.bytes.size()};
    operations.invert(input.operand(), work);
    operations.combine(combine_add_scaled, input.operand(), work, point.operand(), work);
    operations.scan(scan_product, work, 1, {}, work, {});
    operations.scan(scan_horner, work, 1, point.operand(), quotient.operand(), found.operand());
    space.finish();
    return quotient == HostElements(field, values) && found == HostElements(field, {remainder});
}

}  // namespace secant::poly
