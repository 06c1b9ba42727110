#include "api/msm_shares.hpp"

#include <fmt/format.h>

#include <bit>

#include "api/spread.hpp"

namespace secant::api {
namespace {

/// A multiple of 32, as the density's words need.
constexpr size_t term_grain = 4096;

template <class Array>
Array part_of(Array array, const msm::Operand& checked, size_t first, size_t count) {
    array.memory.host = from_item(checked.host, first, checked.stride);
    array.count = count;
    return array;
}

std::string kind_of(const MsmShares& msm) {
    return fmt::format("msm {} {}", msm.shape.coordinate_bytes, msm.job.resident != nullptr);
}

void share_sums(const MsmShares& msm, const secant_monitor& monitor) {
    const size_t terms = msm.checked.terms(), bits = std::bit_width(terms);
    const device::Kind kind{fmt::format("{} {}", kind_of(msm), bits), std::max<size_t>(term_grain >> bits, 1)};
    msm.team.run(kind, msm.job.sums.count, monitor, [&](const device::Share& share) {
        secant_msm_job part = msm.job;
        part.first_base += share.first * msm.checked.base_step;
        part.scalars = part_of(part.scalars, msm.checked.scalars, share.first * terms, share.count * terms);
        part.sums = part_of(part.sums, msm.checked.sums, share.first, share.count);
        msm.sum_on(share.member, part, share.monitor);
    });
}

/// The shares' sums are added by one more MSM, whose scalars are 1.
void share_terms(const MsmShares& msm, const secant_monitor& monitor) {
    const size_t terms = msm.checked.terms();
    std::mutex mutex;
    std::vector<uint8_t> partial;
    msm.team.run({kind_of(msm), term_grain}, terms, monitor, [&](const device::Share& share) {
        if (share.count == terms && terms != 0) return msm.sum_on(share.member, msm.job, share.monitor);
        std::vector<uint8_t> sum(msm.shape.affine_bytes());
        secant_msm_job part = msm.job;
        part.first_base += msm.density.bases_before(share.first);
        part.scalars = part_of(part.scalars, msm.checked.scalars, share.first, share.count);
        part.density = from_item(part.density, share.first / 8);
        part.sums = {{sum.data(), nullptr, 0}, 1, 0, SECANT_PLAIN, 0};
        msm.sum_on(share.member, part, share.monitor);
        const std::lock_guard lock(mutex);
        partial.insert(partial.end(), sum.begin(), sum.end());
    });
    const size_t count = partial.size() / msm.shape.affine_bytes();
    if (count == 0) return;

    std::vector<uint8_t> ones(count * msm.shape.scalar_bytes);
    for (size_t i = 0; i < count; ++i) ones[i * msm.shape.scalar_bytes] = 1;
    secant_msm_job total{};
    total.bases = {{partial.data(), nullptr, 0}, count, 0, SECANT_PLAIN, 0};
    total.scalars = {{ones.data(), nullptr, 0}, count, 0, SECANT_PLAIN};
    total.sums = msm.job.sums;
    msm.team.run({"msm total", whole_grain}, 1, {},
                 [&](const device::Share& share) { msm.sum_on(share.member, total, share.monitor); });
}

}  // namespace

void MsmShares::run(const secant_monitor& monitor) const {
    (job.sums.count == 1 ? share_terms : share_sums)(*this, monitor);
}

}  // namespace secant::api
