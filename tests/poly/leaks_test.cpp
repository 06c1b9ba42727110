// On the CPU: once the scratch is released, no copy of an operand is left in the process.
#include "support/context_test.hpp"
#include "support/residue.hpp"

namespace secant::test {
namespace {

using Elements = std::vector<Bytes<32>>;

class PolynomialCpuLeaks : public ContextTest {
protected:
    /// Every element of `a` is the secret, of which the test itself keeps only the complement.
    bool leaves_a_copy(size_t count, const std::function<void(const Elements& a, Elements& out)>& call,
                       bool release = true) {
        std::array<uint64_t, 4> hidden{random(), random(), random(), random() | uint64_t{7} << 61};
        Elements a(count, Bytes<32>{1}), out(count);
        for (Bytes<32>& element : a)
            for (size_t i = 0; i < 32; ++i)
                *static_cast<volatile uint8_t*>(&element[i]) = ~reinterpret_cast<uint8_t*>(hidden.data())[i];
        run_deep([&] {
            call(a, out);
            if (release) release_scratch(context);
        });
        for (Elements* own : {&a, &out}) explicit_bzero(own->data(), 32 * count);
        return memory_holds(hidden);
    }

    const Curve curve{"bn254"};
};

TEST_P(PolynomialCpuLeaks, AreGoneWithTheScratch) {
    using In = const Elements&;
    using Out = Elements&;
    const auto wipe = [](Blob value) { explicit_bzero(value.data(), value.size()); };
    for (const Form form : {Form::plain, Form::montgomery}) {
        const Polynomials p(context, curve, form);
        const std::map<std::string, std::function<void(In, Out)>> calls{
            {"add", [&](In a, Out out) { p.add(a, a, out); }},
            {"multiply", [&](In a, Out out) { p.multiply(a, a, out); }},
            {"add_scaled", [&](In a, Out out) { p.add_scaled(a, a[0], a, out); }},
            {"invert", [&](In a, Out out) { p.invert(a, out); }},
            {"to_montgomery", [&](In a, Out out) { p.to_montgomery(a, out); }},
            {"prefix_products", [&](In a, Out out) { wipe(p.prefix_products(a, out)); }},
            {"evaluate", [&](In a, Out) { wipe(p.evaluate(a, a[0])); }},
            {"divide_by_linear", [&](In a, Out out) { wipe(p.divide_by_linear(a, a[0], out)); }},
            {"divide_by_vanishing", [&](In a, Out out) { p.divide_by_vanishing(a, 1, out); }},
            {"ntt", [&](In a, Out out) { ntt(context, curve, a, out); }}};
        // One thread does the shorter array, and all share the longer.
        for (const auto& [name, call] : calls)
            EXPECT_FALSE(leaves_a_copy(form == Form::plain ? 2 : 4096, call))
                << name << " in form " << static_cast<int>(form);
        EXPECT_TRUE(leaves_a_copy(2, calls.at("add"), false));
    }
}

INSTANTIATE_TEST_SUITE_P(On, PolynomialCpuLeaks, testing::ValuesIn(cpu_backends()),
                         [](const auto& test) { return identifier(test.param); });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(PolynomialCpuLeaks);

}  // namespace
}  // namespace secant::test
