#include "protocols/bip352/marks.hpp"

#include <algorithm>
#include <mutex>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

/// Numbers the rows of some ranges from 0, as the items of a batch.
struct Items {
    [[nodiscard]] size_t first_of(const RowRange& range) const { return range.first.number - ranges[0].first.number; }
    [[nodiscard]] size_t count() const { return first_of(ranges.back()) + ranges.back().count; }

    [[nodiscard]] const RowRange& range_of(size_t item) const {
        return *std::prev(
            std::ranges::upper_bound(ranges, item, {}, [&](const RowRange& range) { return first_of(range); }));
    }

    [[nodiscard]] Row row(size_t item) const {
        const RowRange& range = range_of(item);
        const size_t place = item - first_of(range);
        return {range.first.segment, static_cast<uint32_t>(range.first.place + place), range.first.number + place};
    }

    std::span<const RowRange> ranges;
};

}  // namespace

std::vector<Row> mark(const LabelTable& table, std::span<const RowRange> row_ranges, Progress& progress) {
    const Items items{row_ranges};
    const auto ask = [&](size_t item) { return std::pair(items.row(item), 0U); };
    std::vector<Row> marked;
    for (const auto& [item, key] : table.look_up(items.count(), ask, progress))
        if (const Row row = items.row(item); marked.empty() || marked.back().number != row.number)
            marked.push_back(row);
    return marked;
}

std::vector<Row> mark(const Kernels& on, const Wallet& wallet, std::span<const RowRange> row_ranges,
                      Progress& progress) {
    const Items items{row_ranges};
    const uint32_t entries = wallet.scratch_entries();
    const size_t scratch_bytes = size_t{entries} * scan_entry_bytes;
    const auto launch = [&](const Chunk& chunk) {
        for (size_t done = 0, count = 0; done < chunk.count; done += count) {
            const size_t item = chunk.first + done;
            const RowRange& range = items.range_of(item);
            const Image& image = *range.image;
            count = std::min(chunk.count - done, items.first_of(range) + range.count - item);
            const Chunk part{chunk.stream,
                             chunk.records + done * sizeof(RowRequest),
                             chunk.results + done,
                             chunk.scratch + done * scratch_bytes,
                             static_cast<uint32_t>(count),
                             item};
            part.launch(on.module, kernels::scan_rows, part.scratch, entries, on.generator, wallet.spend_keys(),
                        wallet.key_count(), image.buffer.at(image.tweaks_at), image.buffer.at(image.starts_at),
                        image.buffer.at());
        }
    };
    const auto pack = [&](size_t i, RowRequest& request) {
        std::memcpy(request.scan_secret, wallet.keys().scan_secret, sizeof request.scan_secret);
        request.row = items.row(i).place;
        return true;
    };
    std::mutex marking;
    std::vector<Row> marked;
    const auto unpack = [&](size_t i, uint8_t code) {
        if (verdict_of(code).code != SECANT_VALID) return;
        const std::lock_guard lock(marking);
        marked.push_back(items.row(i));
    };
    const ItemKernel kernel{sizeof(RowRequest), 1, scratch_bytes, launch, true};
    run_records<RowRequest, uint8_t>(on, kernel, items.count(), progress, pack, unpack);
    std::ranges::sort(marked, {}, &Row::number);
    return marked;
}

}  // namespace secant::bip352
