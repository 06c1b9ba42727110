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

TEST(Arguments, FindOneItemThatMeetsAnOutputAnywhereInALongList) {
    constexpr size_t many = 200000;
    std::vector<uint8_t> memory(3 * many);
    uint8_t* const output = &memory[many];
    // The first items lie before the output and the last after it.
    std::vector<secant_bytes> items(many);
    for (size_t i = 0; i < many; ++i) items[i] = {&memory[i < many / 2 ? i : 2 * many + i], 1};
    const auto check = [&] {
        runtime::Arguments arguments(many);
        arguments.input({nullptr, 0, 0, items.data()}, "input");
        arguments.output({output, 1, 0}, "output", {});
    };
    EXPECT_NO_THROW(check());
    for (const size_t i : {size_t{0}, size_t{65535}, size_t{65536}, many / 2, many - 1}) {
        const secant_bytes before = std::exchange(items[i], {output + i, 1});
        EXPECT_THROW(check(), runtime::Overlap) << i;
        items[i] = before;
    }
}

}  // namespace
}  // namespace secant::test
