// Range proofs in groups: a group whose weighted sum holds is valid, and any other is cut into smaller ones.
#include "device/random.hpp"
#include "device/rounding.hpp"
#include "proofs/batches.hpp"
#include "proofs/packing.hpp"
#include "proofs/tasks.kernels.hpp"

namespace secant::proofs {
namespace {

/// A lane adds up a group's scalars of one generator, so groups stop growing where that chain would show. A proof then
/// takes about 450 additions; in a group of 16 it takes 1500, and alone 11000.
constexpr size_t largest_group = 4096, parts = 16;

/// The groups, of at most `size` proofs, whose sums are wrong.
std::vector<ProofGroup> failing(const Kit& kit, const device::Buffer& proofs, std::span<const ProofGroup> groups,
                                size_t size) {
    const size_t length = range_shared_terms + size * range_own_terms;
    const size_t most = kit.fitting(length * sum_term_bytes, groups.size());
    const device::Buffer terms = kit.device.allocate(most * length * sum_term_bytes);
    const device::Buffer listed = kit.device.allocate(most * sizeof(ProofGroup));
    const auto stream = kit.device.make_stream();
    std::vector<ProofGroup> failed;
    for (size_t count = 0; !groups.empty(); groups = groups.subspan(count)) {
        count = std::min(most, groups.size());
        stream->upload(listed.at(), groups.data(), count * sizeof(ProofGroup));
        stream->clear(terms.at(), terms.size());
        msm::launch(*stream, kit.module, kernels::gather_range_groups, count * length, terms.at(), msm::narrow(length),
                    listed.at(), msm::narrow(count), proofs.at(), kit.range_generators.at());
        stream->wait();
        const std::vector<PlainPoint> sums = add_terms(kit.msm, {.device = terms.at()}, count, length);
        for (size_t i = 0; i < count; ++i)
            if (sums[i] != secp256k1::plain_generator) failed.push_back(groups[i]);
    }
    return failed;
}

std::vector<ProofGroup> cut(const std::vector<ProofGroup>& groups, size_t size) {
    std::vector<ProofGroup> smaller;
    for (const ProofGroup group : groups)
        for (size_t done = 0; done < group.count; done += size)
            smaller.push_back({msm::narrow(group.first + done), msm::narrow(std::min(size, group.count - done))});
    return smaller;
}

void verify_piece(const Kit& kit, const RangeBatch& batch, size_t first, size_t count, const device::Buffer& proofs) {
    std::array<uint8_t, sizeof(RangeRecord::seed)> seed{};
    device::fill_random(std::as_writable_bytes(std::span(seed)));
    const auto pack = [&](size_t i, RangeRecord& record) {
        if (!copy(record.proof, batch.proofs[first + i])) return false;
        for (const auto& [at, points] : {std::pair{0, 4}, {range_left, 2 * range_rounds}})
            for (int point = 0; point < points; ++point)
                if (record.proof[at + 33 * point] / 2 != 1) return false;
        return copy(record.seed, seed) && copy_point(record.commitment, batch.commitments[first + i]);
    };
    secant_verdict* verdicts = batch.verdicts + first;
    run_on_kept<RangeRecord>(kit, task_range_terms, proofs, count, pack,
                             [&](size_t i, uint8_t code) { verdicts[i] = checked(code); });

    std::vector<ProofGroup> suspects{{0, msm::narrow(count)}};
    for (size_t size = std::min(count, largest_group); !suspects.empty(); size = ceil_div(size, parts)) {
        suspects = failing(kit, proofs, cut(suspects, size), size);
        if (size == 1) break;
    }
    for (const ProofGroup alone : suspects)
        if (verdicts[alone.first].code == SECANT_VALID) verdicts[alone.first] = {SECANT_INVALID};
}

}  // namespace

void run(const Kit& kit, const RangeBatch& batch, const secant_monitor& monitor) {
    msm::Progress progress(monitor, batch.count);
    if (batch.count == 0) return progress.advance(0);
    const size_t most = kit.device.properties().is_gpu ? 16 * largest_group : largest_group;
    const size_t piece = kit.fitting(range_terms_bytes, std::min(batch.count, most));
    const device::Buffer proofs = kit.device.allocate(piece * range_terms_bytes);
    for (size_t first = 0; first < batch.count; first += piece) {
        const size_t count = std::min(piece, batch.count - first);
        verify_piece(kit, batch, first, count, proofs);
        progress.advance(count);
    }
}

}  // namespace secant::proofs
