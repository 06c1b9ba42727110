// Multi-scalar multiplication. msm.h gives the rules.
#pragma once

#include <optional>

#include "secant/msm.h"
#include "secant/points.hpp"

namespace secant {

/// Every point is checked for the subgroup, unless they are trusted.
struct BasesOptions {
    size_t precompute_bytes = 0;
    bool validate = false;        ///< SECANT_VALIDATE
    bool trusted_points = false;  ///< SECANT_TRUSTED_POINTS
};

namespace detail {

template <class Options>
unsigned point_flags(const Options& options) {
    return (options.validate ? unsigned{SECANT_VALIDATE} : 0U) |
           (options.trusted_points ? unsigned{SECANT_TRUSTED_POINTS} : 0U);
}

}  // namespace detail

/// See secant_bases.
class Bases {
public:
    Bases(const Context& context, const CurveGroup& group, const PointArray& points, BasesOptions options = {},
          const Monitor& monitor = {})
        : context_(context), point_bytes_(group.point_bytes()) {
        detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
            secant_bases* made = nullptr;
            const secant_status status =
                secant_bases_create(context.handle(), group.curve.handle(), group.id(), points.get(),
                                    options.precompute_bytes, detail::point_flags(options), c_monitor, &made);
            handle_.reset(made);
            return status;
        });
    }

    [[nodiscard]] size_t point_bytes() const { return point_bytes_; }
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] const secant_bases* handle() const { return handle_.get(); }

private:
    Context context_;
    size_t point_bytes_;
    std::unique_ptr<secant_bases, void (*)(secant_bases*)> handle_{nullptr, secant_bases_destroy};
};

/// See secant_msm_job. By default each base is checked to be on the curve, and each result to be in the subgroup.
struct MsmOptions {
    size_t first_base = 0;
    size_t base_step = 0;
    std::optional<std::span<const uint8_t>> density{};
    bool validate = false;  ///< SECANT_VALIDATE
    unsigned window_bits = 0;
    bool trusted_points = false;  ///< SECANT_TRUSTED_POINTS
    bool short_scalars = false;   ///< SECANT_SHORT_SCALARS: the scalars' stride is their size
};

/// A view of the bases of an MSM: resident ones, or `{curve, points}`.
class MsmBases {
public:
    MsmBases(const Bases& resident) : point_bytes_(resident.point_bytes()) { job_.resident = resident.handle(); }
    MsmBases(const CurveGroup& group, const PointArray& points)
        : curve_(group.curve), point_bytes_(group.point_bytes()) {
        job_.curve = group.curve.handle();
        job_.group = group.id();
        job_.bases = *points.get();
    }

    [[nodiscard]] size_t point_bytes() const { return point_bytes_; }

    /// For a C call.
    [[nodiscard]] secant_msm_job job(const ScalarArray& scalars, const PointArray& sums,
                                     const MsmOptions& options) const {
        const size_t terms = sums.size() == 0 ? 0 : scalars.size() / sums.size();
        if (options.density && options.density->size() < terms / 8 + (terms % 8 != 0 ? 1 : 0))
            detail::refuse("density", "has fewer bits than an MSM has terms");
        secant_msm_job whole = job_;
        whole.first_base = options.first_base;
        whole.base_step = options.base_step;
        whole.scalars = *scalars.get();
        whole.density = options.density ? options.density->data() : nullptr;
        whole.sums = *sums.get();
        whole.flags = detail::point_flags(options) | (options.short_scalars ? unsigned{SECANT_SHORT_SCALARS} : 0U);
        whole.window_bits = options.window_bits;
        return whole;
    }

private:
    std::optional<Curve> curve_;
    size_t point_bytes_;
    secant_msm_job job_{};
};

/// One MSM for each point of `sums`.
inline void msm_into(const Context& context, const MsmBases& bases, const ScalarArray& scalars, const PointArray& sums,
                     const MsmOptions& options = {}, const Monitor& monitor = {}) {
    const secant_msm_job job = bases.job(scalars, sums, options);
    detail::monitored(monitor,
                      [&](const secant_monitor* c_monitor) { return secant_msm(context.handle(), &job, c_monitor); });
}

/// One MSM: x and y in plain form.
[[nodiscard]] inline std::vector<uint8_t> msm(const Context& context, const MsmBases& bases, const ScalarArray& scalars,
                                              const MsmOptions& options = {}, const Monitor& monitor = {}) {
    std::vector<uint8_t> sum(bases.point_bytes());
    msm_into(context, bases, scalars, {sum.data(), 1}, options, monitor);
    return sum;
}

[[nodiscard]] inline secant_msm_need msm_memory(const Context& context, const MsmBases& bases,
                                                const ScalarArray& scalars, size_t sums = 1,
                                                const MsmOptions& options = {}) {
    const secant_msm_job job = bases.job(scalars, {nullptr, sums}, options);
    secant_msm_need need{};
    check(secant_msm_memory(context.handle(), &job, &need));
    return need;
}

}  // namespace secant
