#include "api/points.hpp"

#include <fmt/format.h>

#include "api/buffer.hpp"
#include "api/context.hpp"
#include "api/curve.hpp"
#include "api/errors.hpp"
#include "msm/points.hpp"

using namespace secant::api;
using namespace secant::msm;
using secant::device::Failure;
using secant::device::require_argument;

namespace {

template <class Array>
Operand checked(const Arrays& arrays, const Array* array, size_t size, const char* name) {
    const auto require = [&](bool holds, const char* otherwise) {
        if (!holds) throw Failure(SECANT_BAD_ARGUMENT, fmt::format("{}: {}", name, otherwise));
    };
    require(array != nullptr, "the pointer to the array is null");
    require(array->form == SECANT_PLAIN || array->form == SECANT_MONTGOMERY, "the form is unknown");
    Operand operand{.count = array->count,
                    .size = size,
                    .stride = array->stride != 0 ? array->stride : size,
                    .montgomery = array->form == SECANT_MONTGOMERY};
    if (operand.stride < size)
        throw Failure(SECANT_BAD_ARGUMENT,
                      fmt::format("{}: the stride, {}, is less than the size, {}", name, operand.stride, size));
    require(operand.stride <= (size_t{1} << 56) / std::max<size_t>(operand.count, 1),
            "it would be larger than any memory");
    if (const secant_buffer* buffer = array->memory.buffer) {
        const size_t offset = array->memory.offset, room = buffer->memory.size();
        require(buffer->context == &arrays.context, "the buffer belongs to another context");
        require(offset % 8 == 0, "the offset is not a multiple of 8");
        require(offset <= room && operand.span(operand.count) <= room - offset, "they reach beyond their buffer");
        operand.device = buffer->memory.at(offset);
    } else {
        require(array->memory.host != nullptr || operand.count == 0 || arrays.sizes_only, "the data pointer is null");
        operand.host = const_cast<uint8_t*>(static_cast<const uint8_t*>(array->memory.host));
    }
    return operand;
}

void require_same_length(const Operand& a, const Operand& b) {
    if (a.count != b.count)
        throw Failure(SECANT_BAD_ARGUMENT,
                      fmt::format("the arrays have different lengths: {} and {}", a.count, b.count));
}

}  // namespace

Shape secant::api::shape_of(const secant_curve* curve, secant_group group) {
    require_argument(curve != nullptr, "the curve is null");
    require_argument(group == SECANT_G1 || group == SECANT_G2, "the group is unknown");
    return {curve->curve, group == SECANT_G1 ? curves::Group::g1 : curves::Group::g2};
}

Operand Arrays::points(const secant_point_array* array, const char* name, size_t coordinates) const {
    const bool flagged = array != nullptr && array->infinity_flag != 0;
    Operand operand = checked(*this, array, coordinates * shape.coordinate_bytes + (flagged ? 1 : 0), name);
    operand.flagged = flagged;
    return operand;
}

Operand Arrays::scalars(const secant_scalar_array* array) const {
    return checked(*this, array, shape.scalar_bytes, "scalars");
}

secant_status secant_points_validate(secant_context* context, const secant_curve* curve, secant_group group,
                                     const secant_point_array* points, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, points != nullptr ? points->count : 0, [&] {
        const Shape shape = shape_of(curve, group);
        const Operand input = Arrays{usable(context), shape}.points(points, "points");
        Progress progress(or_default(monitor), input.count);
        validate(context->msm.kit(shape), input, verdicts, progress);
    });
}

secant_status secant_generator_multiply_var(secant_context* context, const secant_curve* curve, secant_group group,
                                            const secant_scalar_array* scalars, const secant_point_array* products,
                                            const secant_monitor* monitor) {
    return guarded([&] {
        const Shape shape = shape_of(curve, group);
        const Arrays arrays{usable(context), shape};
        const Operand factors = arrays.scalars(scalars), output = arrays.points(products, "products");
        require_same_length(factors, output);
        Progress progress(or_default(monitor), factors.count);
        multiply_generator_var(context->msm.kit(shape), factors, output, progress);
    });
}

secant_status secant_points_multiply_var(secant_context* context, const secant_curve* curve, secant_group group,
                                         const secant_scalar_array* scalars, const secant_point_array* points,
                                         const secant_point_array* products, const secant_monitor* monitor) {
    return guarded([&] {
        const Shape shape = shape_of(curve, group);
        const Arrays arrays{usable(context), shape};
        const Operand factors = arrays.scalars(scalars), input = arrays.points(points, "points");
        const Operand output = arrays.points(products, "products");
        require_same_length(factors, input);
        require_same_length(factors, output);
        Progress progress(or_default(monitor), factors.count);
        multiply_var(context->msm.kit(shape), factors, input, output, progress);
    });
}

secant_status secant_points_to_affine(secant_context* context, const secant_curve* curve, secant_group group,
                                      const secant_point_array* jacobian, const secant_point_array* affine,
                                      const secant_monitor* monitor) {
    return guarded([&] {
        const Shape shape = shape_of(curve, group);
        const Arrays arrays{usable(context), shape};
        const Operand input = arrays.points(jacobian, "Jacobian points", 3);
        const Operand output = arrays.points(affine, "affine points");
        require_argument(!input.flagged, "Jacobian points have no infinity flag");
        require_same_length(input, output);
        Progress progress(or_default(monitor), input.count);
        to_affine(context->msm.kit(shape), input, output, progress);
    });
}
