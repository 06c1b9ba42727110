// Arrays of points and scalars, and batches of operations on single points. points.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/buffer.hpp"
#include "secant/curve.hpp"
#include "secant/points.h"

namespace secant {

struct PointLayout {
    Form form = Form::plain;
    size_t stride = 0;
    bool infinity_flag = false;
};

struct ScalarLayout {
    Form form = Form::plain;
    size_t stride = 0;
};

/// A view of `count` points, as an input or an output.
class PointArray {
public:
    PointArray(const void* host, size_t count, PointLayout layout = {})
        : array_{
              {host, nullptr, 0}, count, layout.stride, static_cast<secant_form>(layout.form), layout.infinity_flag} {}
    PointArray(const Buffer& buffer, size_t count, PointLayout layout = {}, size_t offset = 0)
        : PointArray(nullptr, count, layout) {
        array_.memory = {nullptr, buffer.handle(), offset};
    }

    [[nodiscard]] size_t size() const { return array_.count; }
    [[nodiscard]] const secant_point_array* get() const { return &array_; }

private:
    secant_point_array array_;
};

/// A view of `count` scalars.
class ScalarArray {
public:
    ScalarArray(const void* host, size_t count, ScalarLayout layout = {})
        : array_{{host, nullptr, 0}, count, layout.stride, static_cast<secant_form>(layout.form)} {}
    ScalarArray(const Buffer& buffer, size_t count, ScalarLayout layout = {}, size_t offset = 0)
        : ScalarArray(nullptr, count, layout) {
        array_.memory = {nullptr, buffer.handle(), offset};
    }

    [[nodiscard]] size_t size() const { return array_.count; }
    [[nodiscard]] const secant_scalar_array* get() const { return &array_; }

private:
    secant_scalar_array array_;
};

/// One group of a curve. A Curve alone stands for its G1.
struct CurveGroup {
    CurveGroup(Curve of_curve, Group which = Group::g1) : curve(std::move(of_curve)), group(which) {}

    /// Of x and y together.
    [[nodiscard]] size_t point_bytes() const { return (group == Group::g2 ? 4 : 2) * curve.coordinate_bytes(); }
    [[nodiscard]] secant_group id() const { return static_cast<secant_group>(group); }

    Curve curve;
    Group group;
};

[[nodiscard]] inline std::vector<Verdict> validate_points(const Context& context, const CurveGroup& group,
                                                          const PointArray& points, const Monitor& monitor = {}) {
    return detail::with_verdicts(points.size(), monitor,
                                 [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
                                     return secant_points_validate(context.handle(), group.curve.handle(), group.id(),
                                                                   points.get(), verdicts, c_monitor);
                                 });
}

inline void multiply_generator_var(const Context& context, const CurveGroup& group, const ScalarArray& scalars,
                                   const PointArray& products, const Monitor& monitor = {}) {
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_generator_multiply_var(context.handle(), group.curve.handle(), group.id(), scalars.get(),
                                             products.get(), c_monitor);
    });
}

/// Refuses a point that is not valid.
inline void multiply_points_var(const Context& context, const CurveGroup& group, const ScalarArray& scalars,
                                const PointArray& points, const PointArray& products, const Monitor& monitor = {}) {
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_points_multiply_var(context.handle(), group.curve.handle(), group.id(), scalars.get(),
                                          points.get(), products.get(), c_monitor);
    });
}

/// For points that are trusted. The product of one that is not valid means nothing.
inline void multiply_points_unchecked_var(const Context& context, const CurveGroup& group, const ScalarArray& scalars,
                                          const PointArray& points, const PointArray& products,
                                          const Monitor& monitor = {}) {
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_points_multiply_unchecked_var(context.handle(), group.curve.handle(), group.id(), scalars.get(),
                                                    points.get(), products.get(), c_monitor);
    });
}

inline void to_affine(const Context& context, const CurveGroup& group, const PointArray& jacobian,
                      const PointArray& affine, const Monitor& monitor = {}) {
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_points_to_affine(context.handle(), group.curve.handle(), group.id(), jacobian.get(), affine.get(),
                                       c_monitor);
    });
}

}  // namespace secant
