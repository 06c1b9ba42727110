// A sum of multiples of encoded points: they are decoded on their way to the device, and summed there.
#include "proofs/batches.hpp"
#include "proofs/packing.hpp"

namespace secant::proofs {

void run(const Kit& kit, const KeySum& batch, const secant_monitor& monitor) {
    std::ranges::fill(batch.sum, 0);
    msm::Progress progress(monitor, batch.count);
    if (batch.count == 0) return progress.advance(0);

    struct PieceSum {
        PlainPoint point;
        std::array<uint8_t, 32> scalar{1};
    };
    static_assert(sizeof(PieceSum) == sum_term_bytes);
    std::vector<PieceSum> pieces;
    const size_t piece = kit.fitting(sum_term_bytes, std::min<size_t>(batch.count, 1 << 22));
    const device::Buffer terms = kit.device.allocate(piece * sum_term_bytes);
    for (size_t first = 0; first < batch.count; first += piece) {
        const size_t count = std::min(piece, batch.count - first);
        const auto pack = [&](size_t i, SumTermRecord& record) {
            return copy(record.scalar, batch.scalars[first + i]) && copy_point(record.point, batch.points[first + i]);
        };
        run_on_kept<SumTermRecord>(kit, task_sum_term, terms, count, pack,
                                   [&](size_t i, uint8_t code) { batch.verdicts[first + i] = checked(code); });
        pieces.push_back({add_terms(kit.msm, {.device = terms.at()}, 1, count)[0]});
        progress.advance(count);
    }
    const PlainPoint sum = pieces.size() == 1 ? pieces[0].point
                                              : add_terms(kit.msm, {.host = reinterpret_cast<uint8_t*>(pieces.data())},
                                                          1, pieces.size())[0];
    if (sum == PlainPoint{}) return;
    batch.sum[0] = 2 + sum[32] % 2;
    std::reverse_copy(sum.begin(), sum.begin() + 32, &batch.sum[1]);
}

}  // namespace secant::proofs
