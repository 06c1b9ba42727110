#include "api/points.hpp"

#include "api/curve.hpp"
#include "ec/points.hpp"

using namespace secant::api;
using secant::ec::Group;
using secant::ec::Points;

namespace {

template <class Given>
Array checked(const Arrays& arrays, const Given& given, size_t size, const char* name) {
    require(given.form == SECANT_PLAIN || given.form == SECANT_MONTGOMERY, "`{}`: the form is unknown", name);
    Array array = array_in(arrays.devices, given.memory, given.count, size, given.stride != 0 ? given.stride : size,
                           name, arrays.sizes_only);
    array.layout = given.form == SECANT_MONTGOMERY ? layout_montgomery : 0;
    return array;
}

/// A call on the first device, with an output item for each item of its inputs.
struct Call {
    Call(secant_context* context, const secant_curve* curve, secant_group which, const secant_monitor* monitor)
        : group(group_of(curve, which)),
          arrays{devices_of(context), group},
          execution(first_device(context), or_default(monitor)) {}

    void require_pair(const Array& input, const char* input_name, const Array& output, const char* output_name) const {
        require(input.count == output.count, "`{}` and `{}` have different lengths: {} and {}", input_name, output_name,
                input.count, output.count);
        require_apart(execution.runtime, input, input_name, output, output_name);
    }

    Points begin(size_t count) {
        execution.progress.begin(count);
        return {execution, group};
    }

    Group group;
    Arrays arrays;
    Execution execution;
};

secant_status multiply(uint32_t layout, secant_context* context, const secant_curve* curve, secant_group group,
                       const secant_scalar_array* scalars, const secant_point_array* points,
                       const secant_point_array* products, const secant_monitor* monitor) {
    return guarded([&] {
        Call call(context, curve, group, monitor);
        const Array factors = call.arrays.scalars(scalars), output = call.arrays.points(products, "products");
        Array input = call.arrays.points(points, "points");
        input.layout |= layout;
        call.require_pair(factors, "scalars", output, "products");
        call.require_pair(input, "points", output, "products");
        call.begin(input.count).multiply_var(factors, input, "`points`", output);
    });
}

}  // namespace

Group secant::api::group_of(const secant_curve* curve, secant_group group) {
    require(group == SECANT_G1 || group == SECANT_G2, "`group` is unknown");
    return Group(required(curve, "curve").curve, group == SECANT_G1 ? codegen::Group::g1 : codegen::Group::g2);
}

Array Arrays::points(const secant_point_array* array, const char* name, size_t coordinates) const {
    const bool flagged = required(array, name).infinity_flag != 0;
    Array points = checked(*this, *array, coordinates * group.coordinate_bytes + (flagged ? 1 : 0), name);
    if (flagged) points.layout |= layout_flagged;
    return points;
}

Array Arrays::scalars(const secant_scalar_array* array, const char* name) const {
    return checked(*this, required(array, name), group.scalar_bytes, name);
}

Array Arrays::short_scalars(const secant_scalar_array& array) const {
    // They are then below r/2, and need no reduction.
    const size_t most = std::min<size_t>(sizeof(uint64_t), (group.scalar_bits - 2) / 8);
    require(array.stride >= 1 && array.stride <= most, "`scalars`: short ones have 1 to {} bytes, and the stride is {}",
            most, array.stride);
    require(array.form == SECANT_PLAIN, "`scalars`: short ones must be in plain form");
    return checked(*this, array, array.stride, "scalars");
}

secant_status secant_points_validate(secant_context* context, const secant_curve* curve, secant_group group,
                                     const secant_point_array* points, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, points != nullptr ? points->count : 0, [&] {
        Call call(context, curve, group, monitor);
        const Array input = call.arrays.points(points, "points");
        call.require_pair(input, "points", Array::on_host(verdicts, input.count, 1), "verdicts");
        call.begin(input.count).validate(input, verdicts);
    });
}

secant_status secant_generator_multiply_var(secant_context* context, const secant_curve* curve, secant_group group,
                                            const secant_scalar_array* scalars, const secant_point_array* products,
                                            const secant_monitor* monitor) {
    return guarded([&] {
        Call call(context, curve, group, monitor);
        const Array factors = call.arrays.scalars(scalars), output = call.arrays.points(products, "products");
        call.require_pair(factors, "scalars", output, "products");
        call.begin(factors.count).multiply_generator_var(factors, output);
    });
}

secant_status secant_points_multiply_var(secant_context* context, const secant_curve* curve, secant_group group,
                                         const secant_scalar_array* scalars, const secant_point_array* points,
                                         const secant_point_array* products, const secant_monitor* monitor) {
    return multiply(0, context, curve, group, scalars, points, products, monitor);
}

secant_status secant_points_multiply_unchecked_var(secant_context* context, const secant_curve* curve,
                                                   secant_group group, const secant_scalar_array* scalars,
                                                   const secant_point_array* points, const secant_point_array* products,
                                                   const secant_monitor* monitor) {
    return multiply(layout_trusted, context, curve, group, scalars, points, products, monitor);
}

secant_status secant_points_to_affine(secant_context* context, const secant_curve* curve, secant_group group,
                                      const secant_point_array* jacobian, const secant_point_array* affine,
                                      const secant_monitor* monitor) {
    return guarded([&] {
        Call call(context, curve, group, monitor);
        const Array input = call.arrays.points(jacobian, "jacobian", 3), output = call.arrays.points(affine, "affine");
        require(jacobian->infinity_flag == 0, "Jacobian points have no infinity flag");
        call.require_pair(input, "jacobian", output, "affine");
        call.begin(input.count).to_affine(input, "`jacobian`", output);
    });
}
