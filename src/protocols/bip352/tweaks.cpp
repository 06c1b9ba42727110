#include "protocols/bip352/tweaks.hpp"

#include <algorithm>
#include <deque>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

constexpr size_t key_bytes = 33, outpoint_bytes = 36, sum_bytes = keys_in_sum * key_bytes;

void pack_keys(SumRequest& request, Bytes keys, bool is_last) {
    request.count = static_cast<uint8_t>(keys.size() / key_bytes);
    request.is_last = is_last;
    std::ranges::copy(keys, reinterpret_cast<uint8_t*>(request.keys));
}

/// Replaces the keys of each transaction that has more than a lane sums with fewer that have the same sum, and which
/// `kept` holds. Marks those that have a malformed key.
void shorten(const Kernels& on, const ItemKernel& kernel, std::vector<Bytes>& keys, std::vector<bool>& malformed,
             std::deque<std::vector<uint8_t>>& kept, Progress& progress) {
    const Progress::Uncounted uncounted(progress);
    for (;;) {
        std::vector<std::pair<size_t, Bytes>> parts;
        for (size_t i = 0; i < keys.size(); ++i)
            for (size_t at = 0; keys[i].size() > sum_bytes && at < keys[i].size(); at += sum_bytes)
                parts.emplace_back(i, keys[i].subspan(at, std::min(sum_bytes, keys[i].size() - at)));
        if (parts.empty()) return;

        std::vector<PointRecord> sums(parts.size());
        const auto pack = [&](size_t i, SumRequest& request) {
            pack_keys(request, parts[i].second, false);
            return true;
        };
        run_records<SumRequest, PointRecord>(on, kernel, parts.size(), progress, pack,
                                             [&](size_t i, const PointRecord& sum) { sums[i] = sum; });
        for (size_t part = 0; part < parts.size(); ++part) {
            const size_t i = parts[part].first;
            if (part == 0 || parts[part - 1].first != i) kept.emplace_back();
            const uint8_t verdict = verdict_of(sums[part].verdict).code;
            if (verdict == SECANT_MALFORMED) malformed[i] = true;
            if (verdict == SECANT_VALID)
                kept.back().insert(kept.back().end(), sums[part].point, sums[part].point + key_bytes);
            keys[i] = kept.back();
        }
    }
}

Bytes smallest_outpoint(Bytes outpoints) {
    Bytes smallest = outpoints.first(outpoint_bytes);
    for (size_t at = outpoint_bytes; at < outpoints.size(); at += outpoint_bytes)
        if (std::memcmp(&outpoints[at], smallest.data(), outpoint_bytes) < 0)
            smallest = outpoints.subspan(at, outpoint_bytes);
    return smallest;
}

}  // namespace

bool copy_point(uint8_t (&to)[65], Bytes point) {
    if (point.size() != 64) return secp256k1::copy_key(to, point);
    to[0] = 4;
    std::ranges::reverse_copy(point.last(32), std::ranges::reverse_copy(point.first(32), &to[1]).out);
    return true;
}

std::vector<Coordinates> read_points(const Kernels& on, size_t count, const Column& points, secant_verdict* verdicts,
                                     Progress& progress) {
    const ItemKernel kernel{sizeof(PointRequest), sizeof(PointRecord), 0,
                            [&](const Chunk& chunk) { chunk.launch(on.module, kernels::read_points); }};
    std::vector<Coordinates> read(count);
    run_records<PointRequest, PointRecord>(
        on, kernel, count, progress,
        [&](size_t i, PointRequest& request) { return copy_point(request.key, points[i]); },
        [&](size_t i, const PointRecord& record) {
            verdicts[i] = verdict_of(record.verdict);
            if (record.verdict == verdict_valid) runtime::copy_start(read[i], record.point + 1);
        });
    return read;
}

void make_tweaks(const Kernels& on, const TweakBatch& batch, Progress& progress) {
    const ItemKernel kernel{sizeof(SumRequest), sizeof(PointRecord), signature_scratch_bytes, [&](const Chunk& chunk) {
                                chunk.launch(on.module, kernels::sum_input_keys, chunk.scratch);
                            }};
    progress.begin(batch.count);

    std::vector<Bytes> keys(batch.count);
    std::vector<bool> malformed(batch.count);
    for (size_t i = 0; i < batch.count; ++i) {
        const size_t outpoints = batch.outpoints[i].size();
        malformed[i] = batch.keys[i].size() % key_bytes != 0 || outpoints == 0 || outpoints % outpoint_bytes != 0;
        if (!malformed[i]) keys[i] = batch.keys[i];
    }
    std::deque<std::vector<uint8_t>> kept;
    shorten(on, kernel, keys, malformed, kept, progress);

    const auto pack = [&](size_t i, SumRequest& request) {
        pack_keys(request, keys[i], true);
        return !malformed[i] && runtime::copy_exactly(request.outpoint, smallest_outpoint(batch.outpoints[i]));
    };
    const auto unpack = [&](size_t i, const PointRecord& record) {
        batch.verdicts[i] = malformed[i] ? secant_verdict{SECANT_MALFORMED} : verdict_of(record.verdict);
        if (batch.verdicts[i].code == SECANT_VALID && batch.tweaks.wanted())
            secp256k1::write_key(batch.tweaks[i], record.point);
        else
            std::ranges::fill(batch.tweaks[i], 0);
    };
    run_records<SumRequest, PointRecord>(on, kernel, batch.count, progress, pack, unpack);
}

}  // namespace secant::bip352
