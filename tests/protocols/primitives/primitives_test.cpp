#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using Primitives = ContextTest;

TEST_P(Primitives, FieldOperationsMatchGmp) {
    constexpr size_t count = 301;
    for (const secant_operands field : {SECANT_FIELD_ELEMENTS, SECANT_SCALARS}) {
        const Big p = field == SECANT_SCALARS ? secp256k1().r : secp256k1().p;
        std::vector<Blob> a{little_endian(0, 32), little_endian(p, 32)}, b = a;
        while (a.size() < count)
            for (auto* column : {&a, &b}) column->push_back(little_endian(skewed_below(random, Big(1) << 256), 32));
        for (const Form form : {Form::plain, Form::montgomery})
            for (unsigned operation = SECANT_ADD; operation <= SECANT_DOUBLE; ++operation) {
                std::vector<Bytes<32>> results(count);
                apply_primitive(context, {static_cast<secant_primitive>(operation), field, form}, a, b, results);
                const Big radix = form == Form::plain ? Big(1) : Big(1) << 256, undo = inverse(radix, p);
                for (size_t i = 0; i < count; ++i) {
                    const Big x = from_little_endian(a[i]) * undo % p, y = from_little_endian(b[i]) * undo % p;
                    const std::array<Big, 7> want{x + y, x - y, x * y, x * x, inverse(x, p), inverse(x, p), 2 * x};
                    ASSERT_EQ(from_little_endian(results[i]), mod(want[operation] * radix, p)) << operation << " " << i;
                }
            }
    }
}

TEST_P(Primitives, PointsAddAndDoubleWithEveryException) {
    const ReferenceCurve& curve = secp256k1();
    const auto encode = [&](const Point& point) {
        const Big z = point ? 1 + skewed_below(random, curve.p - 1) : Big(0);
        const auto [x, y] = point.value_or(std::pair<Big, Big>{1, 1});
        return little_endian(x * z * z % curve.p, 32) + little_endian(y * z * z * z % curve.p, 32) +
               little_endian(z, 32);
    };
    const auto decode = [&](std::span<const uint8_t> bytes) -> Point {
        const Big t = inverse(from_little_endian(bytes.last(32)), curve.p);
        if (t == 0) return {};
        return std::pair<Big, Big>{from_little_endian(bytes.first(32)) * t * t % curve.p,
                                   from_little_endian(bytes.subspan(32, 32)) * t * t * t % curve.p};
    };
    const auto multiple = [&](int k) { return curve.multiply(mod(k, curve.r), curve.generator); };
    std::vector<Blob> a, b;
    for (int i = 0; i < 25; ++i) {
        a.push_back(encode(multiple(i / 5 - 2)));
        b.push_back(encode(multiple(i % 5 - 2)));
    }
    std::vector<Bytes<96>> sums(25), doubles(25);
    apply_primitive(context, {SECANT_ADD, SECANT_JACOBIAN_POINTS}, a, b, sums);
    apply_primitive(context, {SECANT_DOUBLE, SECANT_JACOBIAN_POINTS}, a, a, doubles);
    for (int i = 0; i < 25; ++i) {
        EXPECT_EQ(decode(sums[i]), multiple(i / 5 + i % 5 - 4)) << i;
        EXPECT_EQ(decode(doubles[i]), multiple(2 * (i / 5 - 2))) << i;
    }
    EXPECT_THROW(apply_primitive(context, {SECANT_SQUARE, SECANT_JACOBIAN_POINTS}, a, a, sums), Error);
    a[3].pop_back();
    EXPECT_THROW(apply_primitive(context, {SECANT_ADD, SECANT_JACOBIAN_POINTS}, a, b, sums), Error);
}

ON_EVERY_BACKEND(Primitives);

}  // namespace
}  // namespace secant::test
