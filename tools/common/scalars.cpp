#include "common/scalars.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <future>
#include <random>

#include "common/integer.hpp"

namespace secant::cli {
namespace {

void fill_uniform(std::span<const uint8_t> r, std::mt19937_64& random, std::span<uint8_t> scalar) {
    const size_t words = r.size() / 8;
    uint64_t top = 0;
    std::memcpy(&top, r.last(8).data(), 8);
    const int spare_bits = std::countl_zero(top);
    do {
        for (size_t i = 0; i < words; ++i) {
            const uint64_t word = random() >> (i + 1 == words ? spare_bits : 0);
            std::memcpy(&scalar[8 * i], &word, 8);
        }
    } while (!is_below(scalar, r));
}

}  // namespace

void in_parts(size_t count, const std::function<void(size_t, size_t, size_t)>& work) {
    std::vector<std::future<void>> running;
    for (size_t part = 0; part < fill_parts; ++part)
        running.push_back(std::async(count < 4096 ? std::launch::deferred : std::launch::async, work, part,
                                     count * part / fill_parts, count * (part + 1) / fill_parts));
    for (std::future<void>& thread : running) thread.get();
}

void fill_scalars(const Curve& curve, Distribution distribution, uint64_t seed, std::span<uint8_t> scalars) {
    const std::span<const uint8_t> r = curve.r();
    const size_t count = scalars.size() / r.size();
    std::vector<std::vector<uint8_t>> choices(3, std::vector<uint8_t>(r.size()));
    choices[1][0] = 1;
    choices[2].assign(r.begin(), r.end());
    --choices[2][0];
    if (distribution == Distribution::all_equal) {
        std::mt19937_64 random(seed);
        choices.resize(1);
        fill_uniform(r, random, choices[0]);
    }
    if (distribution == Distribution::mostly_bits) choices.resize(2);
    in_parts(count, [&](size_t part, size_t first, size_t end) {
        std::mt19937_64 random(seed * fill_parts + part);
        for (size_t i = first; i < end; ++i) {
            const std::span<uint8_t> scalar = scalars.subspan(i * r.size(), r.size());
            if (distribution == Distribution::uniform ||
                (distribution == Distribution::mostly_bits && random() % 10 == 0))
                fill_uniform(r, random, scalar);
            else
                std::ranges::copy(choices[random() % choices.size()], scalar.begin());
        }
    });
}

}  // namespace secant::cli
