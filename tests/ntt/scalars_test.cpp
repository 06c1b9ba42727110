#include <future>

#include "ntt/fixture.hpp"

namespace secant::test {
namespace {

class Ntt : public OnBackend {
protected:
    /// Both directions and all orders, each against the reference: in place on the device, and from there to the host.
    void check_all_ways(const ReferenceField& field, unsigned log_size, bool coset) {
        const size_t size = size_t{1} << log_size;
        const Numbers numbers = field.sample(random, size);
        const Blob coefficients = field.bytes(numbers);
        const Blob values = field.bytes(field.transform(numbers, field.root(size), coset ? field.generator : 1));
        const Blob sides[2][2] = {{coefficients, bit_reversed(coefficients, field.size)},
                                  {values, bit_reversed(values, field.size)}};
        for (const int way : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const int inverse = way & 1, from = way >> 1 & 1, to = way >> 2;
            SCOPED_TRACE(testing::Message() << "2^" << log_size << " coset " << coset << " inverse " << inverse
                                            << " orders " << from << to);
            const NttOptions options{inverse != 0, static_cast<Order>(from), static_cast<Order>(to), coset};
            Buffer buffer = on_device(sides[inverse][from]);
            if (log_size <= 13) {
                Blob found(values.size(), 0xa5);
                ntt(context, field.curve, buffer, found, options);
                ASSERT_TRUE(same(found, sides[1 - inverse][to]));
            }
            ntt(context, field.curve, buffer, buffer, options);
            ASSERT_TRUE(same(content(buffer), sides[1 - inverse][to]));
        }
    }

    /// A batch, and what it must give.
    std::pair<Blob, Blob> batch(size_t size, size_t count) {
        std::pair<Blob, Blob> sides;
        for (size_t i = 0; i < count; ++i) {
            const Numbers numbers = bls.sample(random, size);
            sides.first = std::move(sides.first) + bls.bytes(numbers);
            sides.second = std::move(sides.second) + bls.bytes(bls.transform(numbers, bls.root(size)));
        }
        return sides;
    }

    const ReferenceField bls{"bls12-381"};
};

TEST_P(Ntt, EverySizeDirectionOrderAndCosetMatchesTheDefinition) {
    for (unsigned log_size = 0; log_size <= 17; ++log_size)
        for (const bool coset : {false, true}) check_all_ways(bls, log_size, coset);
}

TEST_P(Ntt, LargeCosetsMatchTheDefinition) {
    check_all_ways(bls, 19, true);
    if (!context.device().is_gpu) return;
    check_all_ways(bls, 20, false);
    check_all_ways(bls, 21, true);
}

/// Three passes. Few terms make each value cheap to state, and they differ in every digit of the index.
TEST_P(Ntt, SparsePolynomialsOfThreePassesMatchTheDefinition) {
    constexpr size_t size = 1 << 21;
    const std::vector<size_t> degrees{0x0a5a5b, 0x1fffff};
    Numbers terms = bls.sample(random, 258);
    terms.erase(terms.begin(), terms.end() - 2);
    Blob coefficients(size * bls.size);
    Numbers values(size);
    for (size_t i = 0; i < degrees.size(); ++i) {
        std::ranges::copy(bls.bytes({terms[i]}), &coefficients[degrees[i] * bls.size]);
        const Big step = power(bls.root(size), degrees[i], bls.r);
        Big term = terms[i] * power(bls.generator, degrees[i], bls.r) % bls.r;
        for (size_t k = 0; k < size; ++k, term = term * step % bls.r) values[k] = (values[k] + term) % bls.r;
    }
    Buffer buffer = on_device(coefficients);
    ntt(context, bls.curve, buffer, buffer, {.coset = true});
    ASSERT_TRUE(same(content(buffer), bls.bytes(values)));
    ntt(context, bls.curve, buffer, buffer, {.inverse = true, .output_order = Order::bit_reversed, .coset = true});
    EXPECT_TRUE(same(content(buffer), bit_reversed(coefficients, bls.size)));
}

TEST_P(Ntt, EveryCurveMatchesTheDefinition) {
    for (const std::string& name : curves()) {
        SCOPED_TRACE(name);
        const ReferenceField field(name);
        for (const unsigned log_size : {0U, 1U, 5U, 11U})
            for (const bool coset : {false, true})
                check_all_ways(field, std::min(log_size, field.curve.two_adicity()), coset);
    }
}

/// Elements of 8 and of 48 bytes, whose tiles have other shapes.
TEST_P(Ntt, CurveFilesMatchTheDefinition) {
    for (const auto& [file, generator] : {std::pair{"/../tests/curves/toy_even.toml", 2}, {"/bw6-761.toml", 15}}) {
        ReferenceField field(SECANT_EXAMPLES + std::string(file));
        field.generator = generator;
        check_all_ways(field, std::min(11U, field.curve.two_adicity()), true);
    }
}

TEST_P(Ntt, TheCallersRootAndShiftAreUsedInEitherForm) {
    const ReferenceField field("bn254");
    const auto root_from = [&](int generator, size_t size) { return power(generator, (field.r - 1) / size, field.r); };
    ASSERT_EQ(root_from(5, 32), root_from(7, 32));
    ASSERT_NE(root_from(5, 64), root_from(7, 64));
    for (const Form form : {Form::plain, Form::montgomery})
        for (const int generator : {5, 7}) {
            const Big root = root_from(generator, 64), shift = field.r - generator;
            const Blob root_bytes = field.bytes({root}, form), shift_bytes = field.bytes({shift}, form);
            Numbers x(64), powers(64);
            x[1] = 1;
            for (size_t k = 0; k < powers.size(); ++k) powers[k] = power(root, k, field.r);
            Blob data = field.bytes(x, form);
            ntt(context, field.curve, data, data, {.root = root_bytes, .form = form});
            EXPECT_TRUE(same(data, field.bytes(powers, form)));

            x = field.sample(random, 64);
            data = field.bytes(x, form);
            ntt(context, field.curve, data, data, {.root = root_bytes, .shift = shift_bytes, .form = form});
            EXPECT_TRUE(same(data, field.bytes(field.transform(x, root, shift), form)));
            ntt(context, field.curve, data, data,
                {.inverse = true, .root = root_bytes, .shift = shift_bytes, .form = form});
            EXPECT_TRUE(same(data, field.bytes(x, form)));
        }
}

TEST(NttRoot, IsTheGeneratorsPowerOnEveryCurve) {
    for (const char* name : {"secp256k1", "p256", "bn254", "grumpkin", "bls12-381", "bls12-377", "pallas", "vesta"}) {
        const ReferenceField field(name);
        const size_t size = size_t{1} << std::min(field.curve.two_adicity(), 32U);
        for (const Form form : {Form::plain, Form::montgomery})
            EXPECT_EQ(ntt_root(field.curve, size, form), field.bytes({field.root(size)}, form)) << name;
    }
    EXPECT_EQ(from_little_endian(ntt_root(Curve("bls12-381"), size_t{1} << 32)),
              big("0x16a2a19edfe81f20d09b681922c813b4b63683508c2280b93829971f439f0d2b"));
}

TEST_P(Ntt, BatchesAreIndependentArrays) {
    for (const auto& [size, count] : {std::pair<size_t, size_t>{1, 7}, {2, 1025}, {8, 131}, {512, 3}, {2048, 3}})
        for (const Order order : {Order::natural, Order::bit_reversed}) {
            auto [data, expected] = batch(size, count);
            // Reversed twice, so that both layouts of the passes see a batch.
            ntt(context, bls.curve, data, data, {.output_order = order, .count = count});
            ntt(context, bls.curve, data, data,
                {.inverse = true, .input_order = order, .output_order = order, .count = count});
            ntt(context, bls.curve, data, data, {.input_order = order, .count = count});
            EXPECT_TRUE(same(data, expected)) << count << " of " << size;
        }
    Blob nothing;
    EXPECT_NO_THROW(ntt(context, bls.curve, nothing, nothing, {.count = 0}));
}

TEST_P(Ntt, WritesOnlyItsOutputAtAnyOffset) {
    const auto [input, expected] = batch(2048, 1);
    for (const size_t from : {8, 32})
        for (const size_t to : {24, 64}) {
            const Blob guarded_input = Blob(from, 0x5a) + input;
            const Buffer source = on_device(guarded_input);
            Buffer target = on_device(Blob(to + input.size() + 40, 0xa5));
            ntt(context, bls.curve, source.slice(from, input.size()), target.slice(to, input.size()));
            EXPECT_TRUE(same(content(target), Blob(to, 0xa5) + expected + Blob(40, 0xa5)));
            EXPECT_TRUE(same(content(source), guarded_input));
        }
}

TEST_P(Ntt, InputsAreTakenModuloR) {
    for (const std::string& name : curves()) {
        const ReferenceField field(name);
        const Big top = (Big(1) << 8 * field.size) - 1;
        for (const Numbers& numbers : {Numbers{top}, Numbers{field.r}, Numbers{top, field.r + 1}}) {
            Blob data = field.bytes(numbers);
            ntt(context, field.curve, data, data);
            EXPECT_EQ(data, field.bytes(field.transform(numbers, field.root(numbers.size())))) << name;
        }
    }
}

TEST_P(Ntt, ABatchIsCutToFitTheCapAndCanBeCancelled) {
    const Context small(backend.selector(), 1 << 20);
    const auto [input, expected] = batch(2048, 21);
    Blob data = input;
    ntt(small, bls.curve, data, data, {.count = 21});
    EXPECT_TRUE(same(data, expected));

    data = input;
    ptrdiff_t reported = 0;
    const Monitor stop{[&](size_t done, size_t) {
        reported = static_cast<ptrdiff_t>(done * 2048 * bls.size);
        return done < 5;
    }};
    EXPECT_TRUE(fails(SECANT_CANCELLED, "cancelled", [&] { ntt(small, bls.curve, data, data, {.count = 21}, stop); }));
    EXPECT_LT(reported, std::ssize(data));
    EXPECT_TRUE(
        same(data, Blob(expected.begin(), expected.begin() + reported) + Blob(input.begin() + reported, input.end())));
}

TEST_P(Ntt, AnArrayBeyondTheCapFailsAndLosesNothing) {
    const Context small(backend.selector(), 1 << 20);
    const Blob input = bls.bytes(bls.sample(random, 1 << 14));
    Buffer buffer(small, input.size());
    buffer.write(input);
    EXPECT_TRUE(fails(SECANT_OUT_OF_MEMORY, "memory cap", [&] { ntt(small, bls.curve, buffer, buffer); }));
    EXPECT_TRUE(same(content(buffer), input));

    // With the orders different, it needs no scratch space.
    Blob expected(input.size());
    ntt(context, bls.curve, input, expected);
    ntt(small, bls.curve, buffer, buffer, {.output_order = Order::bit_reversed});
    EXPECT_TRUE(same(content(buffer), bit_reversed(expected, bls.size)));
}

TEST_P(Ntt, KeptMemoryIsBoundedAndGivenUp) {
    const Context small(backend.selector(), 1 << 20);
    Blob data = bls.bytes(bls.sample(random, 256));
    for (int shift = 1; shift <= 100; ++shift) ntt(small, bls.curve, data, data, {.shift = bls.bytes({shift})});
    EXPECT_GT(small.memory_used(), 0U);
    EXPECT_LT(small.memory_used(), 1U << 17);
    EXPECT_NO_THROW(Buffer(small, 1 << 20));
    ntt(small, bls.curve, data, data);
    release_scratch(small);
    EXPECT_EQ(small.memory_used(), 0U);
}

TEST_P(Ntt, ThreadsShareAContext) {
    std::vector<std::pair<Blob, Blob>> jobs;
    for (size_t i = 0; i < 6; ++i) jobs.push_back(batch(512 << i % 3, 1));
    std::vector<std::future<void>> running;
    running.reserve(jobs.size());
    for (auto& job : jobs)
        running.push_back(std::async(std::launch::async, [&] {
            for (int i = 0; i < 7; ++i) ntt(context, bls.curve, job.first, job.first, {.inverse = i % 2 != 0});
            release_scratch(context);
        }));
    for (size_t i = 0; i < jobs.size(); ++i) {
        running[i].get();
        EXPECT_TRUE(same(jobs[i].first, jobs[i].second));
    }
}

TEST_P(Ntt, MisuseIsRefusedWithItsCause) {
    const Blob input = bls.bytes(bls.sample(random, 8));
    Blob data = input;
    const auto with = [&](const NttOptions& options) { ntt(context, bls.curve, data, data, options); };
    for (const Big& root : {bls.root(4), bls.root(16), Big(0), Big(1)})
        EXPECT_REFUSED("not of order 8", with({.root = bls.bytes({root})}));
    EXPECT_REFUSED("read in Montgomery form", with({.root = bls.bytes({bls.root(8)}), .form = Form::montgomery}));
    EXPECT_REFUSED("not of order 1", with({.root = bls.bytes({bls.r - 1}), .count = 8}));
    EXPECT_REFUSED("root is not below r", with({.root = bls.bytes({bls.root(8) + bls.r})}));
    EXPECT_REFUSED("shift is 0", with({.shift = bls.bytes({0})}));
    EXPECT_REFUSED("`shift` must have 32 bytes", with({.shift = Blob(31, 1)}));
    EXPECT_REFUSED("order is unknown", with({.input_order = static_cast<Order>(2)}));
    EXPECT_REFUSED("into `count` arrays", with({.count = 3}));
    EXPECT_REFUSED("differ in size", ntt(context, bls.curve, data, std::span(data).first(128)));
    EXPECT_REFUSED("overlaps", ntt(context, bls.curve, std::span(data).first(128), std::span(data).subspan(32, 128)));

    const auto of_size = [&](const char* curve, size_t size, size_t count = 1) {
        const secant_memory memory{data.data(), nullptr, 0};
        check(secant_ntt(context.handle(), Curve(curve).handle(), size, count, memory, memory, nullptr, nullptr));
    };
    EXPECT_REFUSED("its largest is 2^28", of_size("bn254", 1 << 29));
    EXPECT_REFUSED("its largest is 2^6", of_size("secp256k1", 1 << 7));
    EXPECT_REFUSED("limited to 2^32", of_size("bls12-377", size_t{1} << 33));
    EXPECT_REFUSED("power of two, not 0", of_size("bn254", 0));
    EXPECT_REFUSED("power of two, not 6", of_size("bn254", 6));
    EXPECT_REFUSED("larger than any memory", of_size("bn254", 8, size_t{1} << 60));

    const Context other("cpu");
    Buffer own(context, 256), foreign(other, 256);
    EXPECT_REFUSED("another context", ntt(context, bls.curve, foreign, own));
    EXPECT_REFUSED("`output` does not fit", ntt(context, bls.curve, data, own.slice(32, 256)));
    EXPECT_REFUSED("multiple of 8", ntt(context, bls.curve, own.slice(4, 32), own.slice(64, 32)));
    EXPECT_EQ(data, input);
}

ON_EVERY_BACKEND(Ntt);

}  // namespace
}  // namespace secant::test
