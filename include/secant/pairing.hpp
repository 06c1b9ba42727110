// Pairings and compressed points. pairing.h gives the formats and rules.
#pragma once

#include "secant/pairing.h"
#include "secant/points.hpp"

namespace secant {

/// For each product, whether it is 1. Product j has the next sizes[j] pairs.
[[nodiscard]] inline std::vector<Verdict> pairing_products(const Context& context, const Curve& curve,
                                                           const PointArray& g1, const PointArray& g2,
                                                           std::span<const size_t> sizes, const Monitor& monitor = {}) {
    return detail::with_verdicts(sizes.size(), monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return secant_pairing_products(context.handle(), curve.handle(), sizes.size(), sizes.data(), g1.get(), g2.get(),
                                       verdicts, c_monitor);
    });
}

/// Half as many bytes for each point. Refuses one that is not valid.
[[nodiscard]] inline std::vector<uint8_t> compress_points(const Context& context, const CurveGroup& group,
                                                          const PointArray& points, const Monitor& monitor = {}) {
    const size_t size = group.point_bytes() / 2;
    std::vector<uint8_t> compressed(points.size() * size);
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_points_compress(context.handle(), group.curve.handle(), group.id(), points.get(),
                                      {compressed.data(), size, 0}, c_monitor);
    });
    return compressed;
}

[[nodiscard]] inline std::vector<Verdict> decompress_points(const Context& context, const CurveGroup& group,
                                                            const Column& compressed, const PointArray& points,
                                                            const Monitor& monitor = {}) {
    const secant_column column = compressed.of(points.size(), "compressed");
    return detail::with_verdicts(points.size(), monitor,
                                 [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
                                     return secant_points_decompress(context.handle(), group.curve.handle(), group.id(),
                                                                     column, points.get(), verdicts, c_monitor);
                                 });
}

}  // namespace secant
