// The check of overlap, against one that lists every byte.
#include "runtime/arguments.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/numbers.hpp"

namespace secant::test {
namespace {

constexpr size_t count = 4;

/// Items at a stride, or listed in any order.
struct Scattered {
    Scattered(Random& random, uint8_t* memory) : is_listed(random() % 2 == 0) {
        const size_t size = random() % 4, first = random() % 24;
        column = {memory + first, size, size + random() % 3 * 4, nullptr};
        if (random() % 2 == 0) column.stride = 8;
        for (size_t i = 0; i < count; ++i)
            items[i] = is_listed ? secant_bytes{memory + random() % 64, random() % 4}
                                 : secant_bytes{memory + first + i * column.stride, size};
        for (const secant_bytes item : items)
            for (size_t i = 0; i < item.size; ++i) overlaps_itself |= !bytes.insert(item.data + i).second;
    }

    void read(runtime::Arguments& arguments) const {
        arguments.input(is_listed ? secant_column{nullptr, 0, 0, items.data()} : column, "input");
    }
    void write(runtime::Arguments& arguments) const {
        if (is_listed) return arguments.listed_output(items.data(), "output");
        arguments.output({const_cast<void*>(column.data), column.size, column.stride}, "output", {});
    }

    bool is_listed, overlaps_itself = false;
    secant_column column{};
    std::array<secant_bytes, count> items{};
    std::set<const uint8_t*> bytes;
};

TEST(Arguments, RefuseJustThoseThatShareAByteWithAnOutput) {
    Random random(1);
    std::array<uint8_t, 128> memory{};
    size_t refusals = 0;
    constexpr size_t trials = 20000;
    for (size_t trial = 0; trial < trials; ++trial) {
        const std::array both{Scattered(random, memory.data()), Scattered(random, memory.data())};
        const std::array written{random() % 2 == 0, random() % 2 == 0};
        const bool share = std::ranges::any_of(both[0].bytes, [&](auto* byte) { return both[1].bytes.contains(byte); });
        bool expected = share && (written[0] || written[1]), refused = false;
        for (const size_t i : {0, 1}) expected |= written[i] && both[i].overlaps_itself;
        try {
            runtime::Arguments arguments(count);
            for (const size_t i : {0, 1}) written[i] ? both[i].write(arguments) : both[i].read(arguments);
        } catch (const runtime::Overlap&) {
            refused = true;
        }
        ASSERT_EQ(refused, expected) << trial;
        refusals += refused ? 1 : 0;
    }
    EXPECT_GT(refusals, trials / 5);
    EXPECT_LT(refusals, trials / 5 * 4);
}

}  // namespace
}  // namespace secant::test
