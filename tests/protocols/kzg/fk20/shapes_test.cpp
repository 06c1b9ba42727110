// FK20 of other shapes against direct division, with a setup whose secret is known.
#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {
namespace {

using Polynomial = std::vector<Big>;

struct Oracle : CompressingCurve {
    Oracle(const std::string& name, Big known_secret, size_t points)
        : CompressingCurve(name), curve(name), secret(std::move(known_secret)) {
        for (size_t m = 0; m < points; ++m) setup = std::move(setup) + times_generator(power(secret, m, r));
    }

    [[nodiscard]] Blob proofs(const Polynomial& f, size_t l, unsigned root_generator) const {
        const size_t count = 2 * f.size() / l;
        Blob all;
        for (size_t j = 0; j < count; ++j) {
            const Big shift = power(root_generator, (r - 1) / count * j, r);
            Polynomial rest = f;
            Big value = 0;
            for (size_t m = f.size(); m-- > l;) {
                value = (value * secret + rest[m]) % r;
                rest[m - l] += shift * rest[m];
            }
            all = std::move(all) + times_generator(value);
        }
        return all;
    }

    Curve curve;
    Big secret;
    Blob setup;
};

Blob bytes_of(const Polynomial& f) {
    Blob bytes;
    for (const Big& coefficient : f) bytes = std::move(bytes) + big_endian(coefficient, 32);
    return bytes;
}

class Fk20Shapes : public ContextTest {
protected:
    Polynomial skewed(size_t n, const Big& r) {
        Polynomial f(n);
        for (Big& coefficient : f) coefficient = skewed_below(random, r);
        return f;
    }

    /// An OpenCL compiler for the CPU takes long over each curve.
    std::vector<std::string> curves() const {
        if (GetParam().starts_with("opencl") && !context.device().is_gpu) return {"bls12-381"};
        return {"bls12-381", "bn254"};
    }

    const Big secret = big("0x1d7e4c0a95b3f268c41e07d9a35b6f82e90c47d1b8a2635f0e79c4d2a61b8f35");
};

TEST_P(Fk20Shapes, EqualDirectDivision) {
    for (const std::string& name : curves()) {
        const Oracle oracle(name, secret, 32);
        for (const auto& [n, l] : {std::pair<size_t, size_t>{1, 1}, {2, 1}, {8, 8}, {8, 1}, {16, 8}, {32, 4}}) {
            const unsigned own = name == "bn254" ? 5 : 7, generator = n == 8 ? 12 - own : 0;
            const Fk20 prover(context, oracle.curve, oracle.setup, {n, l, generator});
            Blob rows, expected;
            for (const Polynomial& f : {skewed(n, oracle.r), Polynomial(n), Polynomial(n, oracle.r - 1)}) {
                rows = std::move(rows) + bytes_of(f);
                expected = std::move(expected) + oracle.proofs(f, l, generator != 0 ? generator : own);
            }
            EXPECT_EQ(hex(run_rows(prover, rows)), hex(expected)) << name << ", n = " << n << ", l = " << l;
        }
    }
}

TEST_P(Fk20Shapes, BlocksTablesAndOrderLeaveTheProofsAlike) {
    // With the secret 1 all bases are equal, so sums and butterflies meet equal and opposite points.
    for (const Big& known : {secret, Big(1)}) {
        const Oracle oracle("bls12-381", known, 16);
        const Polynomial f = known == 1 ? Polynomial(16, 1) : skewed(16, oracle.r);
        const Blob expected = oracle.proofs(f, 2, 7);
        for (const size_t width : {1, 2, 5, 12}) {
            const Fk20 prover(context, oracle.curve, oracle.setup, {16, 2, 0, size_t{32} * 96 << (width - 1)});
            for (const size_t block : {2, 4, 8, 16})
                EXPECT_EQ(hex(run_rows(prover, bytes_of(f), {.block_size = block})), hex(expected))
                    << width << ", " << block;
            const Blob reversed = run_rows(prover, bytes_of(f), {.bit_reversed = true});
            for (const auto& [i, j] : {std::pair<size_t, size_t>{0, 0}, {1, 8}, {3, 12}, {13, 11}})
                EXPECT_EQ(hex(std::span(reversed).subspan(48 * i, 48)), hex(std::span(expected).subspan(48 * j, 48)));
        }
    }
}

TEST_P(Fk20Shapes, XextIsTheSetupInStrides) {
    const Oracle oracle("bls12-381", secret, 8);
    Blob expected;
    for (const int m : {5, 3, 1, -1, -1, -1, -1, -1, 4, 2, 0, -1, -1, -1, -1, -1})
        expected = std::move(expected) + oracle.times_generator(m < 0 ? 0 : power(secret, m, oracle.r));
    EXPECT_EQ(hex(Fk20(context, oracle.curve, oracle.setup, {8, 2}).read(Fk20Stage::xext)), hex(expected));
}

TEST_P(Fk20Shapes, ManyRowsGoInChunksUnderTheCapAndABadOneFailsAlone) {
    constexpr size_t count = 200, bad = 150, cap = 4 << 20;
    const Oracle oracle("bls12-381", secret, 4);
    const Context small = open(cap);
    const Fk20 prover(small, oracle.curve, oracle.setup, {4, 2, 0, 8 * 96});
    std::vector<Polynomial> polynomials;
    std::vector<Blob> rows;
    for (size_t i = 0; i < count; ++i) rows.push_back(bytes_of(polynomials.emplace_back(skewed(4, oracle.r))));
    rows[bad] = bytes_of({0, oracle.r, 0, 1});
    rows[bad + 1].pop_back();
    std::vector<Bytes<4 * 48>> proofs(count);
    size_t reports = 0;
    const std::vector<Verdict> verdicts =
        prover.run(rows, proofs, {}, {[&](size_t, size_t) { return ++reports != 0; }});
    EXPECT_GT(reports, 2);
    EXPECT_LE(small.memory_peak(), cap);
    EXPECT_EQ(std::ranges::count(verdicts, Verdict::valid), count - 2);
    for (const size_t i : {bad, bad + 1}) {
        EXPECT_EQ(verdicts[i], Verdict::malformed);
        EXPECT_THAT(proofs[i], testing::Each(0));
    }
    for (const size_t i : {size_t{0}, count / 2, bad - 1, bad + 2, count - 1})
        EXPECT_EQ(hex(proofs[i]), hex(oracle.proofs(polynomials[i], 2, 7))) << i;
    EXPECT_THAT([&] { (void)prover.run(rows, proofs, {}, {[](size_t, size_t) { return false; }}); },
                fails(SECANT_CANCELLED, ""));
}

TEST_P(Fk20Shapes, BadSetupsAndShapesAreRefusedWithTheCause) {
    const Oracle oracle("bls12-381", secret, 4);
    const auto expect_refused = [&](const Blob& setup, const Fk20Options& options, const std::string& cause) {
        EXPECT_THAT([&] { Fk20(context, oracle.curve, setup, options); }, fails(SECANT_BAD_ARGUMENT, cause));
    };
    expect_refused(oracle.setup, {3, 1}, "coefficients must be a power of two");
    expect_refused(oracle.setup, {4, 0}, "cell size must be a power of two");
    expect_refused(oracle.setup, {size_t{1} << 23, 1}, "at most 2^22");
    expect_refused(oracle.setup, {8, 2}, "at least 6 points");
    expect_refused(oracle.setup, {4, 2, 4}, "is a square");
    expect_refused(oracle.setup, {4, 2, 0, 1}, "`table_bytes` must be at least 768");
    expect_refused(oracle.setup + oracle.least_x(true), {4, 2}, "point 4 of the setup is not in the subgroup");
    expect_refused(oracle.setup + oracle.least_x(false), {4, 2}, "point 4 of the setup is not on the curve");
    expect_refused(Blob(48) + oracle.setup, {4, 2}, "point 0 of the setup is not a compressed point");
    for (const int first : {0, 2})
        expect_refused(oracle.times_generator(first) + oracle.setup, {4, 2}, "must be the generator");
    EXPECT_THAT(
        [&] {
            Fk20(context, Curve("secp256k1"), oracle.setup, {4, 2});
        },
        fails(SECANT_BAD_ARGUMENT, "bls12-381 and bn254"));
}

TEST_P(Fk20Shapes, OnlyCanonicalPointsOfTheSubgroupDecompress) {
    for (const std::string& name : curves()) {
        const CompressingCurve oracle(name);
        const Curve curve(name);
        std::vector<Blob> points{oracle.times_generator(0), oracle.times_generator(secret),
                                 oracle.times_generator(-secret)};
        const Blob good = points[0] + points[1] + points[2];
        points.insert(points.end(), {Blob(oracle.size), Blob(oracle.size + 1), oracle.least_x(false), points[0],
                                     oracle.compress(std::pair(oracle.p + 1, Big(0)))});
        points[6].back() = 1;
        if (name == "bls12-381") {
            // The cofactor is 3·11²·10177²·859267²·52437899², and x = 0 has the order 3.
            const Point third = std::pair(Big(0), Big(2));
            points.insert(points.end(), {oracle.least_x(true), oracle.compress(third),
                                         oracle.compress(oracle.add(third, oracle.generator)), points[0]});
            points.back()[0] = 0xe0;
        }
        Blob jacobian(points.size() * 3 * oracle.size);
        std::vector<Verdict> expected(points.size(), Verdict::malformed);
        std::fill_n(expected.begin(), 3, Verdict::valid);
        EXPECT_EQ(g1_decompress(context, curve, points, jacobian.data()), expected) << name;
        EXPECT_EQ(hex(g1_compress(context, curve, jacobian.data(), 4)), hex(good + points[0]));
    }
}

ON_EVERY_BACKEND(Fk20Shapes);

}  // namespace
}  // namespace secant::test
