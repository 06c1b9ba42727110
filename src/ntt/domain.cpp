#include "ntt/domain.hpp"

#include <fmt/format.h>

#include <bit>

#include "codegen/catalog.hpp"
#include "field/host_elements.hpp"

namespace secant::ntt {
namespace {

using codegen::inverse_mod, codegen::Number, codegen::pow_mod, runtime::require;

/// What a number is multiplied by in the request's form.
Number form_scale(const Request& request, const codegen::Field& field) {
    return request.montgomery ? codegen::power_of_two(field.storage_bits) % field.p : Number(1);
}

}  // namespace

void check_size(const Request& request) {
    const unsigned two_adicity = request.curve->scalar.two_adicity;
    const auto log_size = static_cast<unsigned>(std::countr_zero(request.size));
    require(std::has_single_bit(request.size), "a transform's size must be a power of two, not {}", request.size);
    require(log_size <= two_adicity, "the curve's scalar field has no transform of size 2^{}: its largest is 2^{}",
            log_size, two_adicity);
    require(log_size <= 32, "a transform's size is limited to 2^32");  // kernels index one with 32 bits
}

Domain::Domain(const Request& request)
    : field(request.curve->scalar), log_size(static_cast<unsigned>(std::countr_zero(request.size))) {
    const Number &r = field.p, &generator = request.curve->scalar_generator;
    check_size(request);
    const auto read = [&](const std::vector<uint8_t>& bytes, const char* name) {
        const Number number = field::read_element(field, bytes.data());
        require(number < r, "the {} is not below r", name);
        return number * inverse_mod(form_scale(request, field), r) % r;
    };
    root = request.root.empty() ? pow_mod(generator, (r - 1) >> log_size, r) : read(request.root, "root");
    require(log_size == 0 ? root == 1 : pow_mod(root, request.size / 2, r) == r - 1,
            "the root, read in {} form, is not of order {}", request.montgomery ? "Montgomery" : "plain", request.size);
    if (request.coset) before = request.shift.empty() ? generator : read(request.shift, "shift");
    require(before != 0, "the shift is 0");
    if (!request.inverse) return;
    root = inverse_mod(root, r);
    after = inverse_mod(std::exchange(before, 1), r);
    scale = inverse_mod(request.size, r);
}

std::vector<uint8_t> standard_root(const Request& request) {
    const Domain domain(request);
    return field::bytes_of(domain.field, {domain.root * form_scale(request, domain.field) % domain.field.p});
}

}  // namespace secant::ntt
