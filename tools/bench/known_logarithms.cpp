#include "bench/known_logarithms.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cstring>
#include <random>

#include "bench/job.hpp"

namespace secant::cli::bench {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

uint64_t word_at(std::span<const uint8_t> bytes, size_t index) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[8 * index], 8);
    return word;
}

void fill_uniform(std::span<const uint8_t> r, std::mt19937_64& random, std::span<uint8_t> scalar) {
    const size_t words = r.size() / 8;
    const int spare_bits = std::countl_zero(word_at(r, words - 1));
    do {
        for (size_t i = 0; i < words; ++i) {
            const uint64_t word = random() >> (i + 1 == words ? spare_bits : 0);
            std::memcpy(&scalar[8 * i], &word, 8);
        }
    } while (!std::lexicographical_compare(scalar.rbegin(), scalar.rend(), r.rbegin(), r.rend()));
}

}  // namespace

void fill_scalars(const Curve& curve, Distribution distribution, uint64_t seed, std::span<uint8_t> scalars) {
    constexpr size_t threads = 16;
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
    time_threads(threads, [&](size_t thread) {
        std::mt19937_64 random(seed * threads + thread);
        for (size_t i = count * thread / threads; i < count * (thread + 1) / threads; ++i) {
            const std::span<uint8_t> scalar = scalars.subspan(i * r.size(), r.size());
            if (distribution == Distribution::uniform)
                fill_uniform(r, random, scalar);
            else
                std::ranges::copy(choices[random() % choices.size()], scalar.begin());
        }
    });
}

KnownLogarithms::KnownLogarithms(CurveGroup group, size_t count, uint64_t seed)
    : group_(std::move(group)), count_(count), words_(group_.curve.scalar_bytes() / 8), logarithms_(count * words_) {
    std::mt19937_64 random(~seed);
    for (size_t i = 0; i < count; ++i) logarithms_[i * words_] = random();
}

void KnownLogarithms::write_bases(const Context& context, const PointArray& bases) const {
    multiply_generator_var(context, group_, {logarithms_.data(), count_}, bases);
}

std::vector<uint8_t> KnownLogarithms::sums(std::span<const uint8_t> scalars) const {
    const size_t size = 8 * words_, count = scalars.size() / size / count_;
    Integer r;
    import_bits(r, group_.curve.r().begin(), group_.curve.r().end(), 8, false);
    std::vector<uint8_t> totals(count * size), points(count * group_.point_bytes());
    for (size_t sum = 0; sum < count; ++sum) {
        std::vector<__uint128_t> columns(words_ + 1);
        for (size_t i = 0; i < count_; ++i)
            for (size_t j = 0; j < words_; ++j) {
                const __uint128_t product =
                    __uint128_t{word_at(scalars, (sum * count_ + i) * words_ + j)} * logarithms_[i * words_];
                columns[j] += static_cast<uint64_t>(product);
                columns[j + 1] += product >> 64;
            }
        Integer total;
        for (size_t j = columns.size(); j-- > 0;) total = (total << 64) + columns[j];
        export_bits(total % r, &totals[sum * size], 8, false);
    }
    multiply_generator_var(Context("cpu"), group_, {totals.data(), count}, {points.data(), count});
    return points;
}

}  // namespace secant::cli::bench
