#include "bench/known_logarithms.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cstring>
#include <random>

namespace secant::cli::bench {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

uint64_t word_at(std::span<const uint8_t> bytes, size_t index) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[8 * index], 8);
    return word;
}

}  // namespace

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
