// Validation, k·G, k·P and conversion to affine.
#include "ec/fixture.hpp"

namespace secant::test {
namespace {

using Points = GroupTest;

TEST_P(Points, AreMultipliedAndMadeAffineOnEveryCurve) {
    for (const GroupOracle& on : groups()) {
        SCOPED_TRACE(on.path);
        std::vector<Big> scalars = on.scalars(random, 14);
        scalars.insert(scalars.begin() + 3, {0, 1, on.r - 1, on.r});
        const size_t n = scalars.size();
        const Blob bytes = on.scalar_bytes(scalars), points = on.multiple(0) + on.first_multiples(n - 1);
        Blob of_generator, of_points, jacobian;
        for (size_t i = 0; i < n; ++i) {
            of_generator = of_generator + on.multiple(scalars[i]);
            of_points = of_points + on.multiple(scalars[i] * i, Form::montgomery);
            const Affine point = on.multiply(i, on.generator);
            const Element z = on.multiply(i + 1, on.generator)[1], zz = on.product(z, z);
            jacobian = jacobian + on.bytes(i == 0 ? z : on.product(point[0], zz), Form::montgomery) +
                       on.bytes(i == 0 ? z : on.product(point[1], on.product(zz, z)), Form::montgomery) +
                       on.bytes(i == 0 ? Element{} : z, Form::montgomery);
        }
        Blob out(points.size(), 0xee);
        multiply_generator_var(context, on.group, {bytes.data(), n}, {out.data(), n});
        EXPECT_EQ(out, of_generator);
        // Enough for a CPU to build a table.
        Blob many(4 * out.size());
        multiply_generator_var(context, on.group, {(bytes + bytes + bytes + bytes).data(), 4 * n},
                               {many.data(), 4 * n});
        EXPECT_EQ(many, out + out + out + out);
        multiply_points_var(context, on.group, {bytes.data(), n}, {points.data(), n},
                            {out.data(), n, {Form::montgomery}});
        EXPECT_EQ(out, of_points);
        to_affine(context, on.group, {jacobian.data(), n, {Form::montgomery}}, {out.data(), n});
        EXPECT_EQ(out, points);
        EXPECT_TRUE(all_valid(validate_points(context, on.group, {points.data(), n})));
    }
}

TEST_P(Points, ComeInChunksAndLeaveGapsAlone) {
    context = open(1 << 20);
    constexpr size_t n = 5000;
    std::vector<Big> scalars(n);
    Blob expected;
    const Blob multiples = bn254.multiple(0) + bn254.first_multiples(n - 1);
    for (size_t i = 0; i < n; ++i) {
        scalars[i] = i;
        expected =
            std::move(expected) + Blob(&multiples[64 * i], &multiples[64 * i] + 64) + Blob{i == 0} + Blob(7, 0xee);
    }
    const Blob bytes = bn254.scalar_bytes(scalars);
    Blob out(expected.size(), 0xee);
    const PointArray arkworks(out.data(), n, {.stride = 72, .infinity_flag = true});
    size_t chunks = 0;
    multiply_generator_var(context, bn254.group, {bytes.data(), n}, arkworks,
                           {[&](size_t, size_t) { return ++chunks != 0; }});
    EXPECT_TRUE(out == expected);
    EXPECT_GT(chunks, 1);

    multiply_generator_var(context, bn254.group, {nullptr, 0}, {nullptr, 0});
    EXPECT_THAT(([&] {
                    multiply_generator_var(context, bn254.group, {bytes.data(), n - 1}, arkworks);
                }),
                fails(SECANT_BAD_ARGUMENT, "different lengths: 4999 and 5000"));
}

TEST_P(Points, AreJudgedOneByOne) {
    const GroupOracle on(compiles_slowly() ? "bn254" : "bls12-381");
    const size_t size = element_bytes(on.p);
    const auto& [x, y] = on.generator;
    Blob points = on.multiple(1) + on.bytes(Affine{x, x}) + on.multiple(0) + little_endian(x[0] + on.p, size) +
                  on.bytes(y) + little_endian(on.p, size) + little_endian(on.p, size);
    using enum Verdict;
    std::vector<Verdict> expected{valid, malformed, valid, malformed, malformed};
    if (on.b[0] == 4) {
        // (0, 2) has order 3, and the endomorphism leaves it where it is.
        const Affine torsion{Element{0, 0}, Element{2, 0}};
        points = points + on.bytes(torsion) + on.bytes(on.add(torsion, on.generator));
        expected.insert(expected.end(), {invalid, invalid});
    }
    EXPECT_EQ(validate_points(context, on.group, array(on, points)), expected);
}

TEST_P(Points, OfToyCurvesAreAllJudgedAndMultiplied) {
    for (const char* name : {"toy_glv", "toy_even"}) {
        const GroupOracle on(name);
        const uint64_t p = on.p.get_ui(), r = on.r.get_ui();
        std::vector<uint64_t> pairs;
        std::vector<Verdict> expected;
        for (uint64_t x = 0; x <= p; ++x)
            for (uint64_t y = 0; y <= p; ++y) {
                pairs.insert(pairs.end(), {x, y});
                const bool on_curve =
                    x < p && y < p && (x + y == 0 || mod(x * x * x + on.a[0] * x + on.b[0] - y * y, on.p) == 0);
                expected.push_back(!on_curve                                                       ? Verdict::malformed
                                   : on.multiply(on.r, {Element{x, 0}, Element{y, 0}}) == Affine{} ? Verdict::valid
                                                                                                   : Verdict::invalid);
            }
        EXPECT_EQ(validate_points(context, on.group, {pairs.data(), expected.size()}), expected) << name;

        std::vector<uint64_t> scalars;
        Blob points, products, of_generator, out(16 * r * r);
        for (uint64_t i = 0; i < r * r; ++i) {
            scalars.push_back(i);
            points = std::move(points) + on.multiple(i / r);
            products = std::move(products) + on.multiple(i / r * i);
            of_generator = std::move(of_generator) + on.multiple(i);
        }
        multiply_points_var(context, on.group, {scalars.data(), r * r}, array(on, points), array(on, out));
        EXPECT_EQ(out, products) << name;
        multiply_generator_var(context, on.group, {scalars.data(), r * r}, array(on, out));
        EXPECT_EQ(out, of_generator) << name;
        if (compiles_slowly()) break;
    }
}

ON_EVERY_BACKEND(Points);

}  // namespace
}  // namespace secant::test
