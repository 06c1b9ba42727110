#include "msm/digit_share.hpp"

#include "field/host_elements.hpp"

namespace secant::msm {
namespace {

/// They find a tenth of long scalars to within a quarter of that, and take about 15 µs.
constexpr size_t samples = 128;
/// An MSM of fewer could not save that time.
constexpr size_t least_scalars = 1 << 15;

}  // namespace

double estimate_digit_share_var(const ec::Group& group, const runtime::Array& scalars) {
    if (scalars.is_on_device() || scalars.count < least_scalars) return 1;
    // A short scalar begins as 0 does, or as −1. In Montgomery form only 0, 1 and −1 themselves can be told.
    const codegen::Field& field = group.curve->scalar;
    const codegen::Number one =
        (scalars.layout & layout_montgomery) != 0 ? codegen::power_of_two(field.storage_bits) % field.p : 1;
    const std::vector<uint8_t> patterns = field::bytes_of(field, {0, one, field.p - one});
    size_t total = 0;
    for (size_t i = 0; i < samples; ++i) {
        // Multiples of the golden ratio fall in with no period of the scalars.
        const auto place = static_cast<size_t>(__uint128_t{i * 0x9e3779b97f4a7c15} * scalars.count >> 64);
        const uint8_t* scalar = scalars.part(place, 1).host;
        size_t shortest = scalars.size;
        for (size_t start = 0; start < patterns.size(); start += group.scalar_bytes) {
            size_t length = scalars.size;
            while (length != 0 && scalar[length - 1] == patterns[start + length - 1]) --length;
            shortest = std::min(shortest, length);
        }
        total += shortest;
    }
    const double digit_share = static_cast<double>(total) / static_cast<double>(samples * scalars.size);
    return digit_share > 0.9 ? 1 : digit_share;  // so that uniform scalars always get the same plan
}

}  // namespace secant::msm
