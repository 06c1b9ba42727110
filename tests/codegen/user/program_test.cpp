// Users' kernels, compiled and launched.
#include "codegen/user/fixture.hpp"

namespace secant::test {
namespace {

const std::string goldilocks = "0xffffffff00000001";

class Programs : public ContextTest {};

TEST_P(Programs, HoldSeveralFieldsAndCurvesUnderTheirNames) {
    const Curve toy = curve_from(files.at("toy_g2"));
    KernelSource source;
    source.add_field("gold", goldilocks)
        .add_extension("wide", "43", "5")
        .add_curve("", toy)
        .add_curve("twist", toy, Group::g2);
    source.add_field("gold", goldilocks)
        .append("FN u64 first(gold_FeInt n) { return n.word[0] | (u64)n.word[1] << 32; } // no line end")
        .append(R"(
#include "hash/sha256.h"
/* KERNEL void not_this(Lane lane) */
KERNEL void mix(const Lane lane, GLOBAL u64* out /* 9 of them, */, const u32 small, u64 large) {
    const gold_FeInt n = {{(u32)large, (u32)(large >> 32)}}, zero = {{0}};
    const wide_FeInt u = {{0, 0, small, 0}};
    out[0] = first(gold_fe_to_int(gold_fe_sqr(gold_fe_from_int(n))));
    out[1] = first(gold_fe_int_add(n, n));
    out[2] = first(gold_fe_int_sub(zero, n));
    out[3] = gold_fe_int_top_bits(n, 28, 12) << 16 | gold_fe_int_bits(n, 4, 8);
    out[4] = (u32)(fe_minus_inverse() * 43 + 1) + mirror_bits(0x13, 4);
    out[5] = wide_fe_to_int(wide_fe_sqr(wide_fe_from_int(u))).word[0];
    out[6] = fe_to_int(affine_generator().y).word[0];
    out[7] = twist_fe_to_int(twist_affine_generator().y).word[2];
    out[8] = sha256_finish(sha256_begin()).word[0];
})");
    const Big large = big("0xfedcba9876543210"), wrap = Big(1) << 64;
    const Buffer out(context, 16 + 9 * 8);
    Program(context, source).launch("mix", 1, 1, {{out, 16}, 2U, uint64_t{large.get_ui()}});
    EXPECT_THAT(numbers_in(out, 8),
                testing::ElementsAre(0, 0, mod(large * large, big(goldilocks)), mod(2 * large, wrap), Big(wrap - large),
                                     0x8760021, 0xc, 20, 12, 19, 0xe3b0c442));
}

TEST_P(Programs, RefuseWhatCannotRun) {
    EXPECT_THAT([&] { Program(context, KernelSource().append("\n\nKERNEL void f(Lane lane) { no_such_name += 1; }")); },
                is_refused("no_such_name"));
    // Some OpenCL compilers count lines without regard to #line.
    if (!GetParam().starts_with("opencl")) {
        EXPECT_THAT(secant_last_error(), testing::ContainsRegex("appended text 1.3"));
    }

    const Program program(
        context, KernelSource().append("KERNEL void fill(Lane lane, GLOBAL u32* out, u32 value) { *out = value; }"));
    const Buffer out(context, 32);
    const Context other = open();
    EXPECT_THAT([&] { program.run("full", 1, {out, 1U}); }, is_refused("no kernel full"));
    EXPECT_THAT([&] { program.run("fill", 1, {out}); }, is_refused("do not match"));
    EXPECT_THAT([&] { program.run("fill", 1, {out, uint64_t{1}}); }, is_refused("do not match"));
    EXPECT_THAT([&] { program.run("fill", 1, {{out, 4}, 1U}); }, is_refused("multiple of 16"));
    EXPECT_THAT([&] { program.run("fill", 1, {{out, 48}, 1U}); }, is_refused("outside its device buffer"));
    EXPECT_THAT([&] { program.run("fill", 1, {Buffer(other, 4), 1U}); }, is_refused("another context"));
    EXPECT_THAT([&] { program.launch("fill", 1, 3, {out, 1U}); }, is_refused("groups of 3"));
    EXPECT_THAT([&] { program.launch("fill", ~0U, 1, {out, 1U}); }, is_refused("2^31"));
    program.run("fill", 0, {out, 5U});
    program.run("fill", 1, {{out, 16}, 7U});
    EXPECT_THAT(numbers_in(out, 16), testing::ElementsAre(0, 7));
}

TEST_P(Programs, TransformAsTheDefinitionSays) {
    const Program program(context, KernelSource().add_field("f", goldilocks, {.fft = true}));
    const Big p = big(goldilocks);
    const auto stored = [&](const Big& value) { return mod(value << 64, p); };
    constexpr uint32_t log_size = 8, n = 1 << log_size, log_largest = 3;
    const Big root = power(7, (p - 1) / n, p), factor = p - 3;
    std::vector<Big> values(n), twiddles, squares, expected(n);
    for (Big& value : values) value = skewed_below(random, p);
    for (uint32_t j = 0; j < 1 << (log_largest - 1); ++j)
        twiddles.push_back(stored(power(root, j * (n >> log_largest), p)));
    for (uint32_t i = 0; i < log_size; ++i) squares.push_back(stored(power(root, 1U << i, p)));
    for (uint32_t j = 0; j < n; ++j)
        for (uint32_t i = 0; i < n; ++i)
            expected[j] = mod(expected[j] + factor * values[i] * power(root, i * j % n, p), p);

    Buffer x = buffer_of(context, values, 8), y(context, x.size());
    for (uint32_t done = 0; done < log_size; done += log_largest, std::swap(x, y)) {
        const uint32_t log_radix = std::min(log_largest, log_size - done);
        program.launch("f_fe_radix_fft", n >> log_radix, program.group_size("f_fe_radix_fft", 4),
                       {x, y, buffer_of(context, twiddles, 8), buffer_of(context, squares, 8),
                        SharedMemory{size_t{8} << log_radix}, n, done, log_radix, log_largest});
    }
    program.run("f_fe_scale", n, {x, n, buffer_of(context, {stored(factor)}, 8)});
    EXPECT_EQ(numbers_in(x, 8), expected);
}

TEST_P(Programs, SumWindowsOfMultiples) {
    const ReferenceCurve curve(files.at("toy_even"));
    const Program program(
        context, KernelSource().add_curve("", curve_from(files.at("toy_even")), Group::g1, {.multiexp = true}));
    constexpr uint32_t n = 50, shares = 3, width = 5, windows = 13;  // the last has 4 bits
    const Big &p = curve.p, radix = Big(1) << 64;
    std::vector<Big> bases, scalars;
    Point expected;
    for (uint32_t i = 0; i < n; ++i) {
        const Point base = curve.multiply(i, curve.generator);
        bases.insert(bases.end(), {base ? mod(base->first * radix, p) : 0, base ? mod(base->second * radix, p) : 0});
        expected = curve.add(expected, curve.multiply(scalars.emplace_back(skewed_below(random, radix)), base));
    }
    const Buffer sums(context, size_t{24} * shares * windows);
    program.run("point_multiexp", shares * windows,
                {buffer_of(context, bases, 8), Buffer(context, sums.size() * 31), sums, buffer_of(context, scalars, 8),
                 n, shares, windows, width});

    const std::vector<Big> xyz = numbers_in(sums, 8);
    Point total;
    for (size_t window = 0; window < windows; ++window) {
        total = curve.multiply(window + 1 < windows ? 32 : 16, total);
        for (size_t share = 0; share < shares; ++share) {
            const Big *sum = &xyz[3 * (share * windows + window)], z = inverse(sum[2], p) * radix,
                      plain = inverse(radix, p);
            if (sum[2] != 0)
                total = curve.add(total, {{mod(sum[0] * plain * z * z, p), mod(sum[1] * plain * z * z * z, p)}});
        }
    }
    EXPECT_EQ(total, expected);
}

TEST_P(Programs, TheExampleRunsOnACurveFile) {
    const std::string name = context.device().is_gpu || GetParam() == "cpu" ? "bw6-761" : "toy_glv";
    const ReferenceCurve curve(files.at(name));
    const TemporaryFolder folder;
    const Outcome outcome =
        shell(quote(built_file("test-bin/custom_kernel")) + " " + folder.write("curve.toml", files.at(name)) + " " +
              BackendScope(GetParam()).selector());
    std::string expected;
    for (int k = 1; k <= 4; ++k) {
        const auto [x, y] = curve.multiply(k, curve.generator).value();
        expected += "0x" + hex(big_endian(x, element_bytes(curve.p))) + ",0x" +
                    hex(big_endian(y, element_bytes(curve.p))) + "\n";
    }
    EXPECT_EQ(outcome.out, expected) << outcome.err;
}

ON_EVERY_BACKEND(Programs);

}  // namespace
}  // namespace secant::test
