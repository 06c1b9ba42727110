#include "secp256k1/sums/terms.hpp"

#include "codegen/prelude/cpp.h"
#include "curves/catalog.hpp"
#include "secp256k1/sums/records.h"

namespace secant::secp256k1 {

std::vector<PlainPoint> add_terms(msm::Engine& msm, msm::Operand terms, size_t count, size_t length) {
    const msm::Shape shape(curves::open("secp256k1"), curves::Group::g1);
    std::vector<PlainPoint> points(count);
    const auto part = [&](size_t offset, size_t size) {
        return msm::Operand{.host = terms.on_device() ? nullptr : terms.host + offset,
                            .device = terms.on_device() ? terms.device + offset : device::Pointer{},
                            .count = count * length,
                            .size = size,
                            .stride = sum_term_bytes};
    };
    const msm::Job job{
        .bases = part(0, sizeof(PlainPoint)),
        .base_step = count > 1 ? length : 0,
        .scalars = part(sizeof(PlainPoint), sum_term_bytes - sizeof(PlainPoint)),
        .sums = {.host = points[0].data(), .count = count, .size = sizeof(PlainPoint), .stride = sizeof(PlainPoint)}};
    msm::Density all(nullptr, length);
    msm::Progress unwatched({}, count * length);
    msm::sum(msm.sum_kit(shape), job, all, unwatched);
    return points;
}

}  // namespace secant::secp256k1
