// Sizes whose sums or products wrap around.
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using HugeSizes = ContextTest;

TEST_P(HugeSizes, AreOutOfMemory) {
    const Buffer in_use(context, 4096);
    for (const size_t less : {0, 1, 7, 23, 63, 127, 4095})
        for (const size_t size : {SIZE_MAX - less, SIZE_MAX / 2 + 1 - less, SIZE_MAX / 4 - less}) {
            EXPECT_THAT([&] { Pinned(context, size); }, fails(SECANT_OUT_OF_MEMORY, "")) << size;
            EXPECT_THAT([&] { Buffer(context, size); }, fails(SECANT_OUT_OF_MEMORY, "")) << size;
        }
    EXPECT_EQ(context.memory_used(), in_use.size());
}

TEST_P(HugeSizes, OfArgumentsAreRefused) {
    secant_context* const on = context.handle();
    const Curve curve("bn254");
    const Buffer buffer(context, 64), other(context, 64);
    Blob in(256), out(256);
    const secant_memory from{in.data(), nullptr, 0}, to{out.data(), nullptr, 0};
    // Times 32 or 64, this is 32 or 64 again.
    constexpr size_t wraps = (size_t{1} << 59) + 1;
    const secant_scalar_array scalars{from, wraps, 0, SECANT_PLAIN};
    const secant_point_array points{to, wraps, 0, SECANT_PLAIN, 0};
    secant_bases* bases = nullptr;
    secant_buffer* wrapped = nullptr;
    const std::vector<secant_status> statuses{
        secant_buffer_write(buffer.handle(), SIZE_MAX - 7, in.data(), 16),
        secant_buffer_write(buffer.handle(), 8, in.data(), SIZE_MAX - 7),
        secant_buffer_read(buffer.handle(), SIZE_MAX - 7, out.data(), 16),
        secant_buffer_copy(buffer.handle(), 8, other.handle(), 8, SIZE_MAX - 7),
        secant_buffer_copy(buffer.handle(), SIZE_MAX - 7, other.handle(), 0, 16),
        secant_buffer_wrap(on, in.data(), SIZE_MAX, &wrapped),
        secant_poly_invert(on, curve.handle(), SECANT_PLAIN, wraps, from, to),
        secant_poly_invert(on, curve.handle(), SECANT_PLAIN, 1, {nullptr, buffer.handle(), SIZE_MAX - 7}, to),
        secant_ntt(on, curve.handle(), 2, wraps, from, to, nullptr, nullptr),
        secant_generator_multiply_var(on, curve.handle(), SECANT_G1, &scalars, &points, nullptr),
        secant_bases_create(on, curve.handle(), SECANT_G1, &points, 0, 0, nullptr, &bases),
        secant_hash(on, SECANT_SHA256, wraps, {in.data(), 32, 0, nullptr}, {out.data(), 32, 0}, nullptr),
        secant_hash(on, SECANT_SHA256, 1, {in.data(), SIZE_MAX, 0, nullptr}, {out.data(), 32, 0}, nullptr),
        secant_g1_compress(on, curve.handle(), wraps, in.data(), {out.data(), 32, 0}),
        secant_secp256k1_apply(on, SECANT_SQUARE, SECANT_SCALARS, SECANT_PLAIN, wraps, {in.data(), 32, 0, nullptr}, {},
                               {out.data(), 32, 0}, nullptr)};
    EXPECT_THAT(statuses, testing::Each(SECANT_BAD_ARGUMENT));
}

ON_EVERY_DEVICE(HugeSizes);

}  // namespace
}  // namespace secant::test
