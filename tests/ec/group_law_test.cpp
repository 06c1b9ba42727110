#include "ec/fixed_base.hpp"
#include "ec/point_kernels.kernels.hpp"
#include "support/rig.hpp"
#include "test_curves.hpp"

namespace secant::test {
namespace {

class PointTest : public testing::TestWithParam<std::tuple<std::string, ModuleCase>> {
protected:
    Rig rig{std::get<0>(GetParam())};
    const device::ModuleImage& image = *std::get<1>(GetParam()).image;
    const ReferenceCurve curve{std::get<1>(GetParam()).description};
    const size_t size = element_bytes(curve.p);
    const bool is_toy = curve.p < 100;
    Random random{1};

    device::Pointer upload(const std::vector<Point>& points) {
        std::vector<Big> coordinates;
        for (const Point& point : points)
            coordinates.insert(coordinates.end(), {point ? point->first : 0, point ? point->second : 0});
        return rig.upload(pack(coordinates, size));
    }

    std::vector<Point> download(device::Pointer pointer) {
        const std::vector<Big> xy = unpack(rig.download(pointer), size);
        std::vector<Point> points;
        for (size_t i = 0; i < xy.size(); i += 2)
            points.push_back(xy[i] == 0 && xy[i + 1] == 0 ? Point() : Point({xy[i], xy[i + 1]}));
        return points;
    }

    /// All scalars of a toy curve; else small, large and skewed ones.
    std::vector<Big> scalars(size_t count) {
        std::vector<Big> all;
        for (size_t i = 0; i < (is_toy ? curve.r.get_ui() : count); ++i)
            all.push_back(is_toy || i < count / 8 ? Big(i)
                          : i < count / 4         ? Big(curve.r - (i - count / 8 + 1))
                                                  : skewed_below(random, curve.r));
        return all;
    }

    std::vector<Point> multiples(size_t count) {
        std::vector<Point> points;
        for (const Big& k : scalars(count)) points.push_back(curve.multiply(k, curve.generator));
        return points;
    }

    /// Every point of a toy curve, those outside the subgroup too.
    std::vector<Point> any_points() {
        if (!is_toy) return multiples(16);
        std::vector<Point> points{std::nullopt};
        for (Big x = 0; x < curve.p; ++x)
            for (Big y = 0; y < curve.p; ++y)
                if (mod(y * y - x * x * x - curve.a * x - curve.b, curve.p) == 0) points.emplace_back(std::pair(x, y));
        return points;
    }

    void expect_lift(const Point& lifted, const Big& x, size_t parity) {
        const Big y_squared = mod(x * x * x + curve.a * x + curve.b, curve.p);
        const int symbol = mpz_legendre(y_squared.get_mpz_t(), curve.p.get_mpz_t());
        ASSERT_EQ(lifted.has_value(), symbol > 0 || (symbol == 0 && parity == 0)) << x;
        EXPECT_TRUE(!lifted || (lifted->first == x && mod(lifted->second * lifted->second, curve.p) == y_squared &&
                                lifted->second % 2 == parity))
            << x;
    }
};

TEST_P(PointTest, AddsDoublesAndLiftsEveryPair) {
    const std::vector<Point> points = any_points();
    std::vector<Point> pairs;
    for (const Point& p : points)
        for (const Point& q : points) pairs.insert(pairs.end(), {p, q});
    const auto count = static_cast<uint32_t>(pairs.size() / 2);
    const device::Pointer out = rig.output(8 * size * count);
    rig.run(image, kernels::point_operations, count, out, upload(pairs), count);

    const std::vector<Point> results = download(out);
    for (size_t i = 0; i < count; ++i) {
        const Point &p = pairs[2 * i], sum = curve.add(p, pairs[2 * i + 1]);
        ASSERT_EQ(results[4 * i], sum) << i;
        ASSERT_EQ(results[4 * i + 1], sum) << i;
        ASSERT_EQ(results[4 * i + 2], curve.add(p, p)) << i;
        expect_lift(results[4 * i + 3], mod((p ? p->first : 0) + 1, curve.p), i % 2);
    }
}

TEST_P(PointTest, MultipliesVariableAndFixedBases) {
    std::vector<Big> ks;
    std::vector<Point> points, expected;
    const std::vector<Point> bases = multiples(16);
    for (const Big& k : scalars(160)) {
        const Point fixed = curve.multiply(k, curve.generator);
        // With ±k·G, the last addition from the table meets an equal or opposite point.
        for (const Point& base :
             is_toy ? bases
                    : std::vector{bases[random() % bases.size()], random() % 2 == 0 ? fixed : curve.negate(fixed)}) {
            ks.push_back(k);
            points.push_back(base);
            expected.insert(expected.end(), {curve.multiply(k, base), curve.add(base, fixed)});
        }
    }
    const auto count = static_cast<uint32_t>(ks.size());
    for (const uint32_t width : {1U, 4U, 5U, 9U}) {
        const auto table = ec::build_fixed_base_table(rig.runtime, rig.runtime.kernels.module(image),
                                                      {size, bits_of(curve.r)}, {width, width});
        const device::Pointer out = rig.output(4 * size * count);
        rig.run(image, kernels::point_multiples, count, out, rig.upload(pack(ks, element_bytes(curve.r))),
                upload(points), count, rig.output(size * 3 * 16 * count), table.memory.at(), width);
        const std::vector<Point> results = download(out);
        for (size_t i = 0; i < results.size(); ++i)
            ASSERT_EQ(results[i], expected[i]) << "width " << width << ", k = " << ks[i / 2] << ", result " << i % 2;
    }
}

TEST_P(PointTest, GroupsSumThroughSharedMemory) {
    const std::vector<Point> bases = multiples(16);
    std::vector<Point> points(301);
    Point expected;
    for (Point& point : points) expected = curve.add(expected, point = bases[random() % bases.size()]);

    const device::Module& module = rig.runtime.kernels.module(image);
    const device::Grid grid{3, module.group_size(kernels::point_sums.name, 64)};
    const device::Pointer out = rig.output(2 * size * grid.groups);
    rig.stream->launch(module, kernels::point_sums, grid, out, upload(points), static_cast<uint32_t>(points.size()),
                       device::SharedBytes{3 * size * grid.group_size});
    Point total;
    for (const Point& sum : download(out)) total = curve.add(total, sum);
    EXPECT_EQ(total, expected);
}

INSTANTIATE_TEST_SUITE_P(On, PointTest, testing::Combine(testing::ValuesIn(backends()), testing::ValuesIn(test_curves)),
                         module_case_name);

}  // namespace
}  // namespace secant::test
