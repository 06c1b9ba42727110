// MSMs of every length, shape and layout. Bases are i·G, so GMP finds each answer with one multiplication.
#include "msm/fixture.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using Msms = MsmTest;
constexpr BasesOptions precomputed{.precompute_bytes = SIZE_MAX};

TEST_P(Msms, AreRightOnEveryCurve) {
    for (const GroupOracle& on : groups()) {
        SCOPED_TRACE(on.path);
        const Blob bases = on.first_multiples(70);
        const std::vector<Big> scalars = on.scalars(random, 70);
        EXPECT_EQ(sum(on, bases, scalars), on.sum(scalars));
        EXPECT_EQ(sum(on, Bases(context, on.group, array(on, bases), precomputed), scalars), on.sum(scalars));

        Blob in_form, result(on.group.point_bytes());
        for (int i = 1; i <= 3; ++i) in_form = in_form + on.multiple(i, Form::montgomery);
        const Blob factors = on.scalar_bytes({scalars[0], 5, on.r - 1}, Form::montgomery);
        msm_into(context, {on.group, {in_form.data(), 3, {Form::montgomery}}}, {factors.data(), 3, {Form::montgomery}},
                 {result.data(), 1, {Form::montgomery}});
        EXPECT_EQ(result, on.multiple(scalars[0] + 10 - 3, Form::montgomery));
    }
}

TEST_P(Msms, HaveAnyLength) {
    const Blob bases = bn254.first_multiples(300);
    EXPECT_EQ(sum(bn254, bases, std::vector<Big>(237, 1)), bn254.multiple(28203));
    for (size_t n = 0; n <= 300; ++n)
        ASSERT_EQ(sum(bn254, bases, std::vector<Big>(n, 1)), bn254.multiple(n * (n + 1) / 2)) << n;
    for (const size_t n : {1, 2, 31, 32, 33, 127, 129, 299}) {
        const std::vector<Big> scalars = bn254.scalars(random, n);
        EXPECT_EQ(sum(bn254, bases, scalars), bn254.sum(scalars)) << n;
    }
}

TEST_P(Msms, AreRightForLargeAndSkewedScalars) {
    const size_t n = context.device().is_gpu ? 200003 : 5003;
    const Blob bases = bn254.first_multiples(n);
    const Bases resident(context, bn254.group, array(bn254, bases), {.precompute_bytes = 4 * bases.size()});
    const Big& r = bn254.r;
    for (const std::vector<Big>& values : std::vector<std::vector<Big>>{
             {0}, {1}, {r - 1}, {0, 1, r - 1}, {r / 3}, {r / 2, r / 2 + 1}, bn254.scalars(random, n)}) {
        std::vector<Big> scalars(n);
        for (Big& k : scalars) k = values[random() % values.size()];
        const Blob expected = bn254.sum(scalars);
        EXPECT_EQ(sum(bn254, bases, scalars), expected) << values[0];
        EXPECT_EQ(sum(bn254, resident, scalars), expected) << values[0];
    }
}

TEST_P(Msms, AreRightForMostlyShortScalarsWithAnyCopies) {
    const size_t n = 40000;
    const Blob bases = bn254.first_multiples(n);
    for (const size_t copies : {1, 5, 17}) {
        const Bases resident(context, bn254.group, array(bn254, bases), {.precompute_bytes = copies * bases.size()});
        for (const size_t one_in : {10, 3000}) {
            std::vector<Big> scalars(n);
            for (Big& k : scalars) k = random() % one_in == 0 ? bn254.scalars(random, 1)[0] : Big(random() % 2);
            EXPECT_EQ(sum(bn254, resident, scalars), bn254.sum(scalars)) << copies << ' ' << one_in;
        }
    }
}

// A CUDA GPU with fast memory first halves such a list by batched affine addition, and uploads it in chunks that grow.
TEST_P(Msms, AreRightWithLongBucketsAndALongUpload) {
    if (!context.device().is_gpu) GTEST_SKIP() << "a CPU does neither";
    const GroupOracle on("bls12-381");
    const size_t n = std::clamp<size_t>(size_t{20000} * context.device().compute_units, 800000, 2400000);
    const Blob few = Blob(96) + on.first_multiples(30);
    Blob bases, scalars(32 * n);
    Big total;
    for (size_t i = 0; i < n; ++i) {
        const size_t k = random() % 31;
        bases.insert(bases.end(), &few[96 * k], &few[96 * k] + 96);
        for (size_t j = 0; j < 31; ++j) scalars[32 * i + j] = static_cast<uint8_t>(random());
        total += k * from_little_endian(std::span(scalars).subspan(32 * i, 32));
    }
    const Bases resident(context, on.group, array(on, bases), {.trusted_points = true});
    EXPECT_EQ(msm(context, resident, {scalars.data(), n}), on.multiple(total));
}

TEST_P(Msms, TakeShortScalarsAsTheyLie) {
    constexpr size_t n = 70;
    const Blob points = bn254.first_multiples(n);
    // Without multiples, with a few copies, and with a table.
    const Bases copies(context, bn254.group, array(bn254, points), {.precompute_bytes = 6 * points.size()}),
        table(context, bn254.group, array(bn254, points), precomputed);
    for (size_t size = 1; size <= 8; ++size) {
        const uint64_t largest = UINT64_MAX >> (64 - 8 * size);
        std::vector<uint64_t> values{largest, 0, 1, largest / 2, largest / 2 + 1};
        while (values.size() < n) values.push_back(random() & largest);
        Blob bytes;
        for (const uint64_t value : values)
            for (size_t i = 0; i < size; ++i) bytes.push_back(static_cast<uint8_t>(value >> 8 * i));
        const Blob expected = bn254.sum(std::vector<Big>(values.begin(), values.end()));
        for (const MsmBases& bases : {MsmBases(bn254.group, array(bn254, points)), MsmBases(copies), MsmBases(table)})
            for (const unsigned width : {0, 1, 8, 11})
                EXPECT_EQ(msm(context, bases, {bytes.data(), n, {.stride = size}},
                              {.window_bits = width, .short_scalars = true}),
                          expected)
                    << size << " bytes, width " << width;
    }
}

TEST_P(Msms, RefuseShortScalarsThatAreNotSo) {
    const Blob point = bn254.multiple(1), bytes(32);
    const auto with = [&](ScalarLayout layout) {
        return [=, this] {
            (void)msm(context, {bn254.group, array(bn254, point)}, {bytes.data(), 1, layout}, {.short_scalars = true});
        };
    };
    EXPECT_THAT(with({}), fails(SECANT_BAD_ARGUMENT, "1 to 8 bytes, and the stride is 0"));
    EXPECT_THAT(with({.stride = 9}), fails(SECANT_BAD_ARGUMENT, "1 to 8 bytes, and the stride is 9"));
    EXPECT_THAT(with({Form::montgomery, 8}), fails(SECANT_BAD_ARGUMENT, "plain form"));
}

TEST_P(Msms, ReduceScalarsModuloTheOrder) {
    const std::vector<Big> scalars{bn254.r, bn254.r + 1, (Big(1) << 256) - 1};
    EXPECT_EQ(sum(bn254, bn254.first_multiples(3), scalars), bn254.sum(scalars));
}

TEST_P(Msms, SurviveEqualAndOppositePoints) {
    const Blob point = bn254.multiple(7), opposite = bn254.multiple(-7);
    const Big k = bn254.r / 7;
    for (const size_t pairs : {1, 2, 5, 64, 513}) {
        Blob alternating, repeated;
        for (size_t i = 0; i < pairs; ++i) {
            alternating = std::move(alternating) + point + opposite;
            repeated = std::move(repeated) + point + point;
        }
        EXPECT_EQ(sum(bn254, alternating, std::vector<Big>(2 * pairs, k)), Blob(64, 0)) << pairs;
        EXPECT_EQ(sum(bn254, repeated, std::vector<Big>(2 * pairs, k)), bn254.multiple(14 * pairs * k)) << pairs;
    }
}

// Long enough for a CPU's batched affine addition. Narrow digits fill each bucket from many slices; wide ones leave -2G
// to 2G in most.
TEST_P(Msms, ReduceEqualOppositeAndEmptyBuckets) {
    const size_t n = size_t{160} * std::min(context.device().compute_units, 64U);
    for (const GroupOracle& on : groups()) {
        const auto [bases, scalars, expected] = alternating_terms(on, n);
        for (const unsigned width : {3, 9})
            EXPECT_EQ(sum(on, bases, scalars, {.window_bits = width}), expected) << on.path << ' ' << width;
    }
}

TEST_P(Msms, TakeAnyStrideFormAndInfinity) {
    const GroupOracle on(compiles_slowly() ? "bn254" : "bls12-381");
    const size_t size = on.group.point_bytes();
    const std::vector<Big> scalars = on.scalars(random, 6);
    for (const Form form : {Form::plain, Form::montgomery})
        for (const size_t gap : {0, 1, 8, 35}) {
            // With a gap, infinity is arkworks' (0, 1) and a flag; without, all zeros.
            const PointLayout layout{form, size + gap, gap != 0};
            const auto laid_out = [&](const Blob& point, bool flag) {
                return gap == 0 ? point : point + Blob{flag} + Blob(gap - 1, 0xee);
            };
            const Blob infinity = laid_out(on.bytes(Affine{Element{}, Element{gap != 0, 0}}, form), true);
            Blob bases{0}, all_infinite, factors;  // the first byte leaves the rest unaligned
            Big total;
            for (size_t i = 0; i < scalars.size(); ++i) {
                bases = bases + (i % 3 == 0 ? infinity : laid_out(on.multiple(i, form), false));
                all_infinite = all_infinite + infinity;
                factors = factors + on.scalar_bytes({scalars[i]}, form) + Blob(gap, 0xee);
                if (i % 3 != 0) total += scalars[i] * i;
            }
            const ScalarArray k(factors.data(), 6, {form, 32 + gap});
            const PointArray points(&bases[1], 6, layout);
            Blob result(size + gap, 0xee);
            msm_into(context, {on.group, points}, k, {result.data(), 1, layout}, {.validate = true});
            EXPECT_EQ(result, laid_out(on.multiple(total, form), false)) << gap;
            EXPECT_EQ(msm(context, Bases(context, on.group, points, precomputed), k), on.multiple(total)) << gap;
            msm_into(context, {on.group, {all_infinite.data(), 6, layout}}, k, {result.data(), 1, layout});
            EXPECT_EQ(result, laid_out(Blob(size, 0), true)) << gap;
        }
}

TEST_P(Msms, AreRightOnG2AtEveryWidth) {
    const GroupOracle on("bls12-381", Group::g2);
    const Blob bases = on.first_multiples(12);
    const Bases resident(context, on.group, array(on, bases), precomputed);
    // Wider windows take gigabytes, and a CPU seconds.
    const bool is_large = context.device().is_gpu && context.memory_cap() >= size_t{4} << 30;
    for (unsigned width = 1; width <= (is_large ? 22 : 13); ++width) {
        std::vector<Big> scalars = on.scalars(random, 6);
        Big halves;  // every digit is on the border between its two signs
        for (size_t bit = width - 1; bit < 253; bit += width) halves += Big(1) << bit;
        scalars.insert(scalars.end(), {halves, halves + 1, on.r / 2, on.r / 2 + 1, (Big(1) << 253) - 1, on.r - halves});
        if (width <= 20) {
            EXPECT_EQ(sum(on, bases, scalars, {.window_bits = width}), on.sum(scalars)) << width;
        }
        EXPECT_EQ(sum(on, resident, scalars, {.window_bits = width}), on.sum(scalars)) << width;
    }
}

TEST_P(Msms, AreRightWithMoreBucketsThanASortingWindow) {
    const Blob bases = bn254.first_multiples(900);
    const std::vector<Big> scalars = bn254.scalars(random, 900);
    EXPECT_EQ(sum(bn254, bases, scalars, {.window_bits = 15}), bn254.sum(scalars));
}

TEST_P(Msms, TakeSlicesOfResidentBases) {
    const Blob points = bn254.first_multiples(500);
    for (const size_t copies : {1, 2, 3, 7, 100}) {
        const Bases bases(context, bn254.group, array(bn254, points), {.precompute_bytes = copies * points.size()});
        for (const auto& [first, n] : {std::pair<size_t, size_t>{0, 500}, {499, 1}, {500, 0}, {37, 100}}) {
            const std::vector<Big> scalars = bn254.scalars(random, n);
            EXPECT_EQ(sum(bn254, bases, scalars, {.first_base = first}), bn254.sum(scalars, first)) << copies;
        }
    }
}

TEST_P(Msms, ComeManyAtOnce) {
    constexpr size_t n = 5, first = 2;
    const Blob points = bn254.first_multiples(first + 300 * 7);
    const Bases resident(context, bn254.group, array(bn254, points), {.precompute_bytes = 3 * points.size()});
    for (const auto& [count, step] : {std::pair<size_t, size_t>{0, 0}, {3, 0}, {3, 1}, {4, n}, {300, 7}}) {
        const std::vector<Big> scalars = bn254.scalars(random, count * n);
        Blob expected;
        for (size_t j = 0; j < count; ++j)
            expected = std::move(expected) + bn254.sum(std::span(scalars).subspan(j * n, n), first + j * step);
        for (const MsmBases& bases : {MsmBases(resident), MsmBases(bn254.group, array(bn254, points))}) {
            Blob sums(expected.size(), 0xee);
            msm_into(context, bases, {bn254.scalar_bytes(scalars).data(), scalars.size()}, array(bn254, sums),
                     {.first_base = first, .base_step = step});
            EXPECT_EQ(sums, expected) << count << " sums with the step " << step;
        }
    }
}

TEST_P(Msms, ComeFromATableOfFewBases) {
    const std::vector<Big> logarithms{1, 0, 7, 7, -7, 14, 1024};  // infinity, and multiples that meet
    Blob points;
    for (const Big& l : logarithms) points = std::move(points) + bn254.multiple(l);
    const Big& r = bn254.r;
    for (const size_t factor : {900, 5000}) {
        const size_t before = context.memory_used();
        const Bases bases(context, bn254.group, array(bn254, points), {.precompute_bytes = factor * points.size()});
        ASSERT_GT(context.memory_used(), before + 254 * points.size()) << "more than a copy for each bit is a table";

        constexpr size_t count = 40, first = 1, n = 6;
        std::vector<Big> scalars = bn254.scalars(random, count * n);
        const std::vector<Big> edges{0, 1, 2, 128, r - 1, r - 2, r / 2, r / 2 + 1, (Big(1) << 253) - 1};
        for (size_t i = 0; i < edges.size() * n; ++i) scalars[i] = edges[i / n];
        Blob expected;
        for (size_t j = 0; j < count; ++j) {
            Big total;
            for (size_t i = 0; i < n; ++i) total += scalars[j * n + i] * logarithms[first + i];
            expected = std::move(expected) + bn254.multiple(total);
        }
        for (const unsigned width : {0, 1, 3, 9}) {  // another width than the table's uses only its first multiples
            Blob sums(expected.size(), 0xee);
            msm_into(context, bases, {bn254.scalar_bytes(scalars).data(), scalars.size()}, array(bn254, sums),
                     {.first_base = first, .window_bits = width});
            EXPECT_EQ(sums, expected) << factor << " times the memory, " << width << " bits";
        }
        const Blob second_and_fourth{0b1010};
        EXPECT_EQ(sum(bn254, bases, {9, r / 3, 9, 5}, {.first_base = 4, .density = second_and_fourth}),
                  bn254.multiple(-7 * (r / 3) + 14 * 5));
        release_scratch(context);
    }
}

TEST_P(Msms, ReadAndWriteBuffers) {
    const std::vector<Big> scalars = bn254.scalars(random, 100);
    Buffer buffer(context, 8 + 100 * (32 + 64) + 2 * 64);
    buffer.write(bn254.scalar_bytes(scalars, Form::montgomery) + bn254.first_multiples(100), 8);
    const size_t points_at = 8 + 100 * 32, sums_at = points_at + 100 * 64;
    msm_into(context, {bn254.group, {buffer, 100, {}, points_at}}, {buffer, 100, {Form::montgomery}, 8},
             {buffer, 2, {}, sums_at}, {.base_step = 50});
    Blob sums(2 * 64);
    buffer.read(sums, sums_at);
    EXPECT_EQ(sums, bn254.sum(std::span(scalars).first(50)) + bn254.sum(std::span(scalars).last(50), 50));
}

TEST_P(Msms, TakeADensityBitmapAndASkip) {
    context = open(1 << 20);  // so that it comes in chunks
    constexpr size_t n = 3001, skip = 3;
    const std::vector<Big> scalars = bn254.scalars(random, n);
    Blob with_hole = random_bytes(random, n / 8 + 1);
    std::fill_n(with_hole.begin() + 20, 300, 0);
    for (const Blob& density :
         {random_bytes(random, n / 8 + 1), with_hole, Blob(n / 8 + 1, 0), Blob(n / 8 + 1, 0xff)}) {
        std::vector<Big> kept;
        for (size_t i = 0; i < n; ++i)
            if ((density[i / 8] >> i % 8 & 1) != 0) kept.push_back(scalars[i]);
        const Blob points = bn254.first_multiples(skip + kept.size());
        const MsmOptions options{.first_base = skip, .density = density};
        EXPECT_EQ(sum(bn254, points, scalars, options), bn254.sum(kept, skip));
        EXPECT_EQ(sum(bn254, Bases(context, bn254.group, array(bn254, points)), scalars, options),
                  bn254.sum(kept, skip));
        EXPECT_THAT(([&] { sum(bn254, points, scalars, {.first_base = skip + 1, .density = density}); }),
                    fails(SECANT_BAD_ARGUMENT, "the job needs " + std::to_string(skip + 1 + kept.size()) + " bases"));
    }
}

TEST_P(Msms, AreRightForAllPairsOnToyCurves) {
    for (const char* name : {"toy_glv", "toy_even"}) {
        const GroupOracle on(name);
        const size_t r = on.r.get_ui();
        const Blob group = on.multiple(0) + on.first_multiples(r - 1);
        const auto point = [&](size_t logarithm) {
            return Blob(&group[logarithm % r * 16], &group[logarithm % r * 16] + 16);
        };
        // Every pair of scalars with every point and G, and with every point twice.
        Blob bases, expected;
        std::vector<uint64_t> scalars;
        for (size_t i = 0; i < 2 * r * r * r; ++i) {
            const size_t k = i % r, m = i / r % r, first = i / r / r % r, second = i < r * r * r ? 1 : first;
            scalars.insert(scalars.end(), {k, m});
            bases = std::move(bases) + point(first) + point(second);
            expected = std::move(expected) + point(k * first + m * second);
        }
        const Bases resident(context, on.group, array(on, bases), {.precompute_bytes = 2 * bases.size()});
        for (unsigned width = 1; width <= 5; width += 2)
            for (const MsmBases& from : {MsmBases(resident), MsmBases(on.group, array(on, bases))}) {
                Blob sums(expected.size(), 0xee);
                msm_into(context, from, {scalars.data(), scalars.size()}, array(on, sums),
                         {.base_step = 2, .window_bits = width});
                EXPECT_TRUE(sums == expected) << name << " with " << width << " bits";
            }
        if (compiles_slowly()) break;
    }
}

TEST_P(Msms, RefuseMisuseWithTheCause) {
    const Blob points = bn254.first_multiples(4), scalars(4 * 32);
    const MsmBases bases(bn254.group, array(bn254, points));
    const ScalarArray four(scalars.data(), 4);
    Blob results(3 * 64);
    const auto refused = [&](const MsmBases& from, const ScalarArray& k, size_t sums, const MsmOptions& options,
                             const char* words) {
        EXPECT_THAT(
            [&] {
                msm_into(context, from, k, {results.data(), sums}, options);
            },
            fails(SECANT_BAD_ARGUMENT, words));
    };
    refused(bases, four, 1, {.first_base = 1}, "the job needs 5 bases, and there are 4");
    refused(bases, four, 1, {.first_base = SIZE_MAX}, "and there are 4");
    refused(bases, four, 2, {.base_step = SIZE_MAX}, "and there are 4");
    refused(bases, four, 3, {}, "4 scalars cannot be shared equally by 3 sums");
    refused(bases, four, 0, {}, "cannot be shared");
    refused(bases, four, 1, {.window_bits = 23}, "`window_bits` may be at most 22");
    refused(bases, four, 1, {.density = std::span<const uint8_t>()}, "fewer bits");
    refused(bases, {nullptr, 4}, 1, {}, "`scalars` is NULL");
    refused(bases, {scalars.data(), 4, {.stride = 31}}, 1, {}, "the stride, 31, is less than the size, 32");
    refused(bases, {scalars.data(), SIZE_MAX}, 1, {}, "larger than any memory");
    refused(bases, {Buffer(context, 127), 4}, 1, {}, "`scalars` does not fit in its buffer");
    refused(bases, {Buffer(context, 200), 4, {}, 4}, 1, {}, "no multiple of 8");
    refused({{Curve("p256"), Group::g2}, {nullptr, 0}}, {nullptr, 0}, 1, {}, "G2");
    const Context other("cpu");
    refused(bases, {Buffer(other, 128), 4}, 1, {}, "another context");
    refused(Bases(other, bn254.group, array(bn254, points)), four, 1, {}, "another context");
}

ON_EVERY_BACKEND(Msms);

}  // namespace
}  // namespace secant::test
