#include <cstring>

#include "ntt/fixture.hpp"

namespace secant::test {
namespace {

class Buffers : public OnBackend {
protected:
    /// No two chunks of it are alike, and it is quick to make.
    Blob pattern(size_t size) {
        Blob bytes(size);
        const Blob seed = random_bytes(random, 65521);
        for (size_t i = 0; i < size; i += seed.size())
            std::memcpy(&bytes[i], seed.data(), std::min(seed.size(), size - i));
        return bytes;
    }
};

TEST_P(Buffers, AreZeroAtFirstAndAfterWiping) {
    on_device(pattern(1000));  // whose memory the next is likely to get
    Buffer buffer(context, 1000);
    EXPECT_TRUE(same(content(buffer), Blob(1000)));
    buffer.write(pattern(1000));
    buffer.wipe();
    EXPECT_TRUE(same(content(buffer), Blob(1000)));
}

TEST_P(Buffers, KeepWhatIsWrittenOnBothSidesOfEachChunk) {
    constexpr size_t chunk = 4 << 20;
    for (const size_t size : {size_t{0}, size_t{1}, chunk - 1, chunk, chunk + 1, 13 * chunk + 5}) {
        const Blob bytes = pattern(size);
        Buffer buffer(context, size + 10);
        buffer.write(bytes, 3);
        EXPECT_TRUE(same(content(buffer), Blob(3) + bytes + Blob(7))) << size;
        Blob part(size + 2, 0xa5);
        buffer.read(std::span(part).subspan(1, size), 3);
        EXPECT_TRUE(same(part, Blob{0xa5} + bytes + Blob{0xa5})) << size;
    }
}

TEST_P(Buffers, TravelThroughPinnedMemory) {
    const Blob bytes = pattern(5 << 20);
    const Pinned up(context, bytes.size()), down(context, bytes.size());
    std::ranges::copy(bytes, up.bytes().begin());
    Buffer buffer(context, bytes.size() - 9);
    buffer.write(up.bytes().subspan(9));
    buffer.read(down.bytes().subspan(9));
    EXPECT_EQ(std::memcmp(&down.bytes()[9], &bytes[9], buffer.size()), 0);
    EXPECT_EQ(context.memory_used(), buffer.size());

    Blob ordinary(8);
    EXPECT_REFUSED("not pinned", check(secant_pinned_free(context.handle(), ordinary.data())));
}

TEST_P(Buffers, CopyOnTheDevice) {
    Buffer from = on_device({1, 2, 3, 4, 5, 6}), to(context, 5);
    to.copy(from, 3, 2, 1);
    EXPECT_EQ(content(to), (Blob{0, 3, 4, 5, 0}));
    from.copy(from, 3, 0, 3);
    EXPECT_EQ(content(from), (Blob{1, 2, 3, 1, 2, 3}));
    EXPECT_REFUSED("overlap", from.copy(from, 3, 0, 2));
    EXPECT_REFUSED("outside", to.copy(from, 6));
    const Context other("cpu");
    EXPECT_REFUSED("different contexts", to.copy(Buffer(other, 5), 5));
}

TEST_P(Buffers, RefuseRangesOutsideThem) {
    Buffer buffer = on_device({1, 2, 3, 4});
    Blob two(2);
    for (const size_t offset : {size_t{3}, size_t{5}, SIZE_MAX}) {
        EXPECT_REFUSED("outside", buffer.write(two, offset));
        EXPECT_REFUSED("outside", buffer.read(two, offset));
    }
    EXPECT_EQ(content(buffer), (Blob{1, 2, 3, 4}));
}

TEST_P(Buffers, CountAgainstTheCap) {
    const Context small(backend.selector(), 1 << 20);
    {
        const Buffer most(small, 1000000);
        EXPECT_EQ(small.memory_used(), 1000000U);
        for (const size_t size : {size_t{100000}, SIZE_MAX})
            EXPECT_TRUE(fails(SECANT_OUT_OF_MEMORY, "memory cap", [&] { const Buffer more(small, size); }));
    }
    EXPECT_EQ(small.memory_used(), 0U);
}

ON_EVERY_BACKEND(Buffers);

}  // namespace
}  // namespace secant::test
