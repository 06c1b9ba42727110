#include "ntt/fixture.hpp"

namespace secant::test {
namespace {

/// Operands on the device, and what is needed to judge results.
struct Case {
    const ReferenceField& field;
    Form form;
    Polynomials poly;
    Numbers a, b;
    Big z;

    [[nodiscard]] Blob bytes(const Numbers& numbers) const { return field.bytes(numbers, form); }
    [[nodiscard]] Blob each(const std::function<Big(const Big&, const Big&)>& formula) const {
        Numbers results(a.size());
        for (size_t i = 0; i < a.size(); ++i) results[i] = mod(formula(a[i], b[i]), field.r);
        return bytes(results);
    }
};

class Poly : public OnBackend {
protected:
    /// Every curve and form, with lengths on both sides of each run, block and level.
    void for_each_case(const std::function<void(Case&)>& check) {
        for (const std::string& name : curves()) {
            const ReferenceField field(name);
            const std::vector<size_t> few{35}, many{0, 1, 2, 31, 32, 33, 65, 1023, 1024, 1025, 8193, 32769};
            for (const Form form : {Form::plain, Form::montgomery})
                for (const size_t count : name == "bls12-381" ? many : few) {
                    SCOPED_TRACE(testing::Message()
                                 << name << " form " << static_cast<int>(form) << " count " << count);
                    Case c{field,
                           form,
                           {context, field.curve, form},
                           field.sample(random, count),
                           field.sample(random, count),
                           field.sample(random, 257).back()};
                    check(c);
                }
        }
    }

    /// Into another buffer with guards around it, in place, and on the host.
    void expect_gives(const Blob& input, const Blob& expected,
                      const std::function<void(Source, Destination)>& operation) {
        Buffer source = on_device(input), target = on_device(Blob(input.size() + 64, 0xa5));
        operation(source, target.slice(32, input.size()));
        EXPECT_TRUE(same(content(target), Blob(32, 0xa5) + expected + Blob(32, 0xa5)));
        operation(source, source);
        EXPECT_TRUE(same(content(source), expected));
        Blob host = input;
        operation(host, host);
        EXPECT_TRUE(same(host, expected));
    }
};

TEST_P(Poly, ElementwiseOperations) {
    for_each_case([&](Case& c) {
        const Blob a = c.bytes(c.a), z = c.bytes({c.z});
        const Buffer b = on_device(c.bytes(c.b));
        expect_gives(a, c.each(std::plus<Big>()), [&](Source in, Destination out) { c.poly.add(in, b, out); });
        expect_gives(a, c.each(std::minus<Big>()), [&](Source in, Destination out) { c.poly.subtract(in, b, out); });
        expect_gives(a, c.each(std::multiplies<Big>()),
                     [&](Source in, Destination out) { c.poly.multiply(b, in, out); });
        expect_gives(a, c.each([&](const Big& x, const Big&) -> Big { return c.z * x; }),
                     [&](Source in, Destination out) { c.poly.scale(z, in, out); });
        expect_gives(a, c.each([&](const Big& x, const Big& y) -> Big { return x + c.z * y; }),
                     [&](Source in, Destination out) { c.poly.add_scaled(in, z, b, out); });
        if (c.form == Form::plain)
            expect_gives(a, c.field.bytes(c.a, Form::montgomery),
                         [&](Source in, Destination out) { c.poly.to_montgomery(in, out); });
        else
            expect_gives(a, c.field.bytes(c.a), [&](Source in, Destination out) { c.poly.from_montgomery(in, out); });
    });
}

TEST_P(Poly, InversionLeavesZerosAndSpoilsNothing) {
    for_each_case([&](Case& c) {
        for (size_t i = 1; i < c.a.size(); i += 29) c.a[i] = 0;
        expect_gives(c.bytes(c.a), c.each([&](const Big& x, const Big&) { return inverse(x, c.field.r); }),
                     [&](Source in, Destination out) { c.poly.invert(in, out); });
    });
}

TEST_P(Poly, PrefixProducts) {
    for_each_case([&](Case& c) {
        std::ranges::replace(c.a, Big(0), Big(2));
        Big product = 1;
        const Blob expected =
            c.each([&](const Big& x, const Big&) { return std::exchange(product, Big(product * x % c.field.r)); });
        expect_gives(c.bytes(c.a), expected, [&](Source in, Destination out) {
            EXPECT_EQ(c.poly.prefix_products(in, out), c.bytes({product}));
        });
    });
}

/// The dividends are built from their quotients and remainders.
TEST_P(Poly, EvaluationAndDivisionByALinearFactor) {
    for_each_case([&](Case& c) {
        for (const Big& z : {c.z, Big(0)}) {
            Numbers &quotient = c.b, dividend(c.a.size());
            const Big remainder = c.a.empty() ? 0 : c.a[0];
            if (!quotient.empty()) quotient.back() = 0;
            for (size_t i = 0; i < dividend.size(); ++i)
                dividend[i] = mod((i == 0 ? remainder : quotient[i - 1]) - z * quotient[i], c.field.r);
            EXPECT_EQ(c.poly.evaluate(c.bytes(c.a), c.bytes({z})), c.bytes({c.field.evaluate(c.a, z)}));
            expect_gives(c.bytes(dividend), c.bytes(quotient), [&](Source in, Destination out) {
                EXPECT_EQ(c.poly.divide_by_linear(in, c.bytes({z}), out), c.bytes({remainder}));
            });
        }
    });
}

TEST_P(Poly, DivisionByAVanishingPolynomial) {
    for_each_case([&](Case& c) {
        const size_t count = c.a.size();
        if (c.form == Form::montgomery) return;  // the call has no form
        for (const size_t n : {size_t{1}, size_t{3}, count / 2 + 1, count + 2}) {
            Numbers quotient = c.b, remainder = c.a, dividend(count);
            std::fill(quotient.end() - static_cast<ptrdiff_t>(std::min(n, count)), quotient.end(), 0);
            remainder.resize(n);
            for (size_t i = 0; i < count; ++i)
                dividend[i] = mod((i < n ? remainder[i] : quotient[i - n]) - quotient[i], c.field.r);
            expect_gives(c.bytes(dividend), c.bytes(quotient), [&](Source in, Destination out) {
                Buffer found = on_device(Blob(n * c.field.size, 0xa5));
                c.poly.divide_by_vanishing(in, n, out, found);
                EXPECT_TRUE(same(content(found), c.bytes(remainder))) << n;
            });
            Blob alone = c.bytes(dividend);
            c.poly.divide_by_vanishing(alone, n, alone);
            EXPECT_TRUE(same(alone, c.bytes(quotient))) << n;
        }
    });
}

TEST_P(Poly, InputsAreTakenModuloR) {
    for (const std::string& name : curves())
        for (const Form form : {Form::plain, Form::montgomery}) {
            const ReferenceField field(name);
            const Polynomials poly(context, field.curve, form);
            const Big top = (Big(1) << 8 * field.size) - 1;
            const auto results = [&](const Numbers& numbers) {
                const Blob a = field.bytes(numbers), z = field.bytes({numbers[0]});
                std::vector<Blob> out(11, a);
                poly.add(a, a, out[0]);
                poly.multiply(a, a, out[1]);
                poly.scale(z, a, out[2]);
                poly.add_scaled(a, z, a, out[3]);
                poly.invert(a, out[4]);
                poly.prefix_products(a, out[5]);
                poly.divide_by_linear(a, z, out[6]);
                poly.divide_by_vanishing(a, 1, out[7]);
                poly.to_montgomery(a, out[8]);
                poly.from_montgomery(a, out[9]);
                out[10] = poly.evaluate(a, z);
                return out;
            };
            EXPECT_EQ(results({top, field.r + 1, field.r, top}), results({top % field.r, 1, 0, top % field.r})) << name;
        }
}

TEST_P(Poly, MisuseIsRefusedWithItsCause) {
    const Curve curve("bls12-381");
    const Polynomials poly(context, curve, Form::plain);
    Buffer buffer(context, 256);
    EXPECT_REFUSED("differ in size", poly.add(buffer, Blob(32), buffer));
    EXPECT_REFUSED("whole number", poly.invert(buffer.slice(0, 40), buffer.slice(0, 40)));
    EXPECT_REFUSED("`out` overlaps `b`", poly.add(Blob(64), buffer.slice(0, 64), buffer.slice(32, 64)));
    EXPECT_REFUSED("`z` must have 32 bytes", poly.evaluate(buffer, Blob(8)));
    EXPECT_REFUSED("from 1 to", poly.divide_by_vanishing(buffer, 0, buffer));
    EXPECT_REFUSED("`remainder` overlaps `quotient`", poly.divide_by_vanishing(buffer, 1, buffer, buffer.slice(0, 32)));
    EXPECT_REFUSED("`form` is unknown", Polynomials(context, curve, static_cast<Form>(2)).invert(buffer, buffer));
    EXPECT_REFUSED("`out` is NULL", check(secant_poly_add(context.handle(), curve.handle(), 1, {}, {}, {})));
    EXPECT_REFUSED("`curve` is NULL", check(secant_poly_add(context.handle(), nullptr, 0, {}, {}, {})));
}

ON_EVERY_BACKEND(Poly);

}  // namespace
}  // namespace secant::test
