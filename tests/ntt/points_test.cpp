#include "ntt/fixture.hpp"

namespace secant::test {
namespace {

/// The transform of xⱼ·G is the transform of xⱼ, times G. The tests of ec/ check k·G against GMP.
class PointNtt : public OnBackend {
protected:
    Blob times_generator(const ReferenceField& field, const Numbers& logarithms, PointLayout layout = {}) {
        Blob points(logarithms.size() * std::max(layout.stride, 2 * field.curve.coordinate_bytes()), 0xa5);
        multiply_generator_var(host, field.curve, {field.bytes(logarithms).data(), logarithms.size()},
                               {points.data(), logarithms.size(), layout});
        return points;
    }

    /// Both directions and all orders.
    void check_all_ways(const ReferenceField& field, const Numbers& logarithms, bool coset) {
        const size_t size = logarithms.size(), point_bytes = 2 * field.curve.coordinate_bytes();
        const Blob sides[2] = {
            times_generator(field, logarithms),
            times_generator(field, field.transform(logarithms, field.root(size), coset ? field.generator : 1))};
        const auto ordered = [&](const Blob& points, int order) {
            return order != 0 ? bit_reversed(points, point_bytes) : points;
        };
        for (const int way : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const int inverse = way & 1, from = way >> 1 & 1, to = way >> 2;
            const Buffer buffer = on_device(ordered(sides[inverse], from));
            ntt_points_var(context, field.curve, {buffer, size}, {buffer, size},
                           {inverse != 0, static_cast<Order>(from), static_cast<Order>(to), coset});
            ASSERT_TRUE(same(content(buffer), ordered(sides[1 - inverse], to)))
                << "size " << size << " coset " << coset << " way " << way;
        }
    }

    const Context host{"cpu"};
    const ReferenceField bls{"bls12-381"};
};

TEST_P(PointNtt, EveryCurveDirectionOrderAndCosetMatchesTheDefinition) {
    for (const std::string& name : curves()) {
        SCOPED_TRACE(name);
        const ReferenceField field(name);
        for (const unsigned log_size : {0U, 1U, 3U})
            for (const bool coset : {false, true})
                check_all_ways(field, field.sample(random, size_t{1} << std::min(log_size, field.curve.two_adicity())),
                               coset);
    }
}

TEST_P(PointNtt, EqualOppositeAndInfinitePointsAreAdded) {
    for (const Numbers& logarithms : {Numbers(4, 0), Numbers(4, 7), Numbers{7, 0, bls.r - 7, 0}})
        check_all_ways(bls, logarithms, false);
}

TEST_P(PointNtt, BatchesKeepTheCallersLayoutsAndRoot) {
    constexpr size_t size = 64, count = 3;
    const Big root = power(bls.root(size), 5, bls.r);
    Numbers logarithms, values;
    for (size_t i = 0; i < count; ++i) {
        const Numbers some = bls.sample(random, size), transformed = bls.transform(some, root, 11);
        logarithms.insert(logarithms.end(), some.begin(), some.end());
        values.insert(values.end(), transformed.begin(), transformed.end());
    }
    const PointLayout arkworks{Form::montgomery, 104, true}, gaps{Form::plain, 100};
    const Blob input = times_generator(bls, logarithms, arkworks);
    Blob output(size * count * gaps.stride, 0xa5);
    const Context small(backend.selector(), 1 << 20);  // with fewer lanes than points
    ntt_points_var(small, bls.curve, {input.data(), size * count, arkworks}, {output.data(), size * count, gaps},
                   {.root = bls.bytes({root}), .shift = bls.bytes({11}), .count = count});
    EXPECT_TRUE(same(output, times_generator(bls, values, gaps)));
}

TEST_P(PointNtt, BadPointsAndCancellingLeaveTheOutputAlone) {
    const Blob valid = times_generator(bls, {1, 2, 3, 4});
    Blob points = valid;
    const auto run = [&](size_t count, const Monitor& monitor = {}) {
        ntt_points_var(context, bls.curve, {points.data(), count}, {points.data(), count}, {}, monitor);
    };
    EXPECT_TRUE(fails(SECANT_CANCELLED, "cancelled", [&] { run(4, {[](size_t done, size_t) { return done < 3; }}); }));
    EXPECT_REFUSED("power of two", run(3));
    EXPECT_EQ(points, valid);

    points[96] ^= 1;
    EXPECT_REFUSED("point 1 of `input` is not on the curve", run(4));
    std::ranges::copy(little_endian(0, 48) + little_endian(2, 48), &points[96]);  // of order 3
    const Blob before = points;
    EXPECT_REFUSED("point 1 of `input` is not in the subgroup", run(4));
    EXPECT_EQ(points, before);
}

ON_EVERY_BACKEND(PointNtt);

}  // namespace
}  // namespace secant::test
