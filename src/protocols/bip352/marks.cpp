#include "protocols/bip352/marks.hpp"

#include <algorithm>
#include <mutex>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {

std::vector<Row> mark(const Kernels& on, const Wallet& wallet, std::span<const RowRange> row_ranges,
                      Progress& progress) {
    const uint64_t start = row_ranges.front().first.number;
    const auto item_of = [&](const RowRange& range) { return range.first.number - start; };
    const auto range_of = [&](size_t item) -> const RowRange& {
        return *std::prev(std::ranges::upper_bound(row_ranges, item, {}, item_of));
    };
    const auto row_of = [&](size_t item) {
        const Row& first = range_of(item).first;
        return Row{first.segment, static_cast<uint32_t>(first.place + start + item - first.number), start + item};
    };

    const uint32_t entries = wallet.scratch_entries();
    const size_t scratch_bytes = size_t{entries} * scan_entry_bytes;
    const auto launch = [&](const Chunk& chunk) {
        for (size_t done = 0, count = 0; done < chunk.count; done += count) {
            const size_t item = chunk.first + done;
            const RowRange& range = range_of(item);
            const Image& image = *range.image;
            count = std::min(chunk.count - done, item_of(range) + range.count - item);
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
        std::memcpy(request.scan_secret, wallet.scan_secret(), sizeof request.scan_secret);
        request.row = row_of(i).place;
        return true;
    };
    std::mutex marking;
    std::vector<Row> marked;
    const auto unpack = [&](size_t i, uint8_t code) {
        if (verdict_of(code).code != SECANT_VALID) return;
        const std::lock_guard lock(marking);
        marked.push_back(row_of(i));
    };
    const ItemKernel kernel{sizeof(RowRequest), 1, scratch_bytes, launch, true};
    run_records<RowRequest, uint8_t>(on, kernel, item_of(row_ranges.back()) + row_ranges.back().count, progress, pack,
                                     unpack);
    std::ranges::sort(marked, {}, &Row::number);
    return marked;
}

}  // namespace secant::bip352
