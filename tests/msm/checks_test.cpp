// Points that are not valid are refused unless the caller says that it trusts them.
#include "msm/fixture.hpp"

namespace secant::test {
namespace {

auto refused(const std::string& words) { return fails(SECANT_BAD_ARGUMENT, words); }

void put(Blob& points, size_t index, const Blob& point) { std::ranges::copy(point, &points[index * point.size()]); }

using PointChecks = MsmTest;

TEST_P(PointChecks, RefuseMontgomeryPointsThatAreDeclaredPlain) {
    for (const GroupOracle& on : groups()) {
        SCOPED_TRACE(on.path);
        const Blob points = on.multiple(0) + on.multiple(2, Form::montgomery), scalars = on.scalar_bytes({3, 5});
        Blob products(points.size());
        EXPECT_THAT(([&] { sum(on, points, {3, 5}); }), refused("point 1 of `bases` is not on the curve"));
        EXPECT_THAT([&] { Bases(context, on.group, array(on, points)); },
                    refused("point 1 of `points` is not on the curve"));
        EXPECT_THAT(
            ([&] {
                multiply_points_var(context, on.group, {scalars.data(), 2}, array(on, points), array(on, products));
            }),
            refused("point 1 of `points` is not on the curve"));

        const Blob jacobian = on.multiple(2, Form::montgomery) + on.bytes(Element{1, 0}, Form::montgomery);
        EXPECT_THAT(([&] {
                        to_affine(context, on.group, {jacobian.data(), 1}, {products.data(), 1});
                    }),
                    refused("point 0 of `jacobian` is not on the curve"));
    }
}

TEST_P(PointChecks, NameTheFirstBadBaseInAnyChunkWhateverItsScalar) {
    constexpr size_t n = 6000;
    context = open(1 << 20);
    const Blob good = bn254.first_multiples(n), off_curve = bn254.bytes(Affine{Element{1, 0}, Element{1, 0}});
    std::vector<Big> scalars = bn254.scalars(random, n - 7);
    scalars.back() = 0;
    for (const size_t bad : {size_t{7}, n / 2, n - 1}) {
        Blob points = good;
        for (const size_t index : {size_t{6}, bad, n - 1}) put(points, index, off_curve);
        EXPECT_THAT([&] { sum(bn254, points, scalars, {.first_base = 7}); },
                    refused("point " + std::to_string(bad) + " of `bases` is not on the curve"));
    }
    EXPECT_EQ(sum(bn254, good, scalars, {.first_base = 7}), bn254.sum(scalars, 7));
}

TEST_P(PointChecks, ReachBasesInABufferAndCoordinatesThatAreNotReduced) {
    const auto& [x, y] = bn254.generator;
    Buffer buffer(context, 2 * 64);
    buffer.write(bn254.multiple(1) + little_endian(x[0] + bn254.p, 32) + bn254.bytes(y));
    EXPECT_THAT(([&] {
                    sum(bn254, {bn254.group, {buffer, 2}}, {1, 1});
                }),
                refused("point 1 of `bases` is not on the curve"));
    EXPECT_EQ(sum(bn254, {bn254.group, {buffer, 2}}, {9}, {.validate = true}), bn254.multiple(9));
}

TEST_P(PointChecks, GiveNoResultOutsideTheSubgroup) {
    const GroupOracle on("bls12-381");
    // (0, 2) has the order 3.
    const Affine torsion{Element{0, 0}, Element{2, 0}}, mixed = on.add(torsion, on.generator);
    const Blob points = on.multiple(5) + on.bytes(mixed), scalars = on.scalar_bytes({1, 1});
    Blob products(points.size());
    const std::string outside = "is not in the subgroup";
    EXPECT_THAT(([&] { sum(on, points, {1, 1}); }), refused("point 1 of `bases` " + outside));
    EXPECT_THAT([&] { Bases(context, on.group, array(on, points)); }, refused("point 1 of `points` " + outside));
    EXPECT_THAT(([&] {
                    multiply_points_var(context, on.group, {scalars.data(), 2}, array(on, points), array(on, products));
                }),
                refused("point 1 of `points` " + outside));

    // Here the part outside the subgroup cancels, which only a check of each base can see.
    const Blob cancelling = points + on.bytes(on.add(torsion, mixed));
    EXPECT_EQ(sum(on, cancelling, {1, 1, 1}), on.multiple(7));
    EXPECT_THAT(([&] {
                    sum(on, cancelling, {1, 1}, {.first_base = 1, .validate = true});
                }),
                refused("point 1 of `bases` " + outside));
}

TEST_P(PointChecks, AreSkippedForTrustedPoints) {
    const Blob points = bn254.multiple(4) + bn254.multiple(2, Form::montgomery), scalars = bn254.scalar_bytes({3, 0});
    const Bases resident(context, bn254.group, array(bn254, points), {.trusted_points = true});
    EXPECT_EQ(sum(bn254, resident, {3}), bn254.multiple(12));
    EXPECT_EQ(sum(bn254, points, {3, 0}, {.trusted_points = true}), bn254.multiple(12));
    Blob products(points.size());
    multiply_points_unchecked_var(context, bn254.group, {scalars.data(), 2}, array(bn254, points),
                                  array(bn254, products));
    EXPECT_EQ(Blob(products.begin(), products.begin() + 64), bn254.multiple(12));
    EXPECT_THAT(([&] { sum(bn254, points, {3}, {.validate = true, .trusted_points = true}); }),
                refused("`flags` has both"));
}

ON_EVERY_BACKEND(PointChecks);

}  // namespace
}  // namespace secant::test
