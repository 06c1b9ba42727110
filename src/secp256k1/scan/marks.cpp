#include "secp256k1/scan/marks.hpp"

#include <algorithm>
#include <mutex>

#include "secp256k1/packing.hpp"
#include "secp256k1/scan/records.h"
#include "secp256k1/scan/scan.kernels.hpp"

namespace secant::secp256k1::scan {

std::vector<Row> mark(const Machine& machine, const Wallet& wallet, std::span<const Stretch> stretches,
                      Progress& progress) {
    const uint64_t start = stretches.front().first.number;
    const auto item_of = [&](const Stretch& stretch) { return stretch.first.number - start; };
    const auto stretch_of = [&](size_t item) -> const Stretch& {
        return *std::prev(std::ranges::upper_bound(stretches, item, {}, item_of));
    };
    const auto row_of = [&](size_t item) {
        const Row& first = stretch_of(item).first;
        return Row{first.segment, static_cast<uint32_t>(first.place + start + item - first.number), start + item};
    };

    const uint32_t entries = wallet.scratch_entries();
    const size_t scratch_bytes = size_t{entries} * scan_entry_bytes;
    const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
        for (size_t done = 0, count = 0; done < chunk.count; done += count) {
            const size_t item = chunk.first + done;
            const Stretch& stretch = stretch_of(item);
            const Image& image = *stretch.image;
            count = std::min(chunk.count - done, item_of(stretch) + stretch.count - item);
            const device::Chunk part{chunk.input + done * sizeof(RowRequest), chunk.output + done,
                                     chunk.scratch + done * scratch_bytes, static_cast<uint32_t>(count), item};
            machine.launch(stream, part, kernels::scan_rows, part.scratch, entries, machine.generator,
                           wallet.spend_keys(), wallet.key_count(), image.buffer.at(image.tweaks_at),
                           image.buffer.at(image.starts_at), image.buffer.at());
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
        if (revealed(code).code != SECANT_VALID) return;
        const std::lock_guard lock(marking);
        marked.push_back(row_of(i));
    };
    const device::Operation operation{sizeof(RowRequest), 1, scratch_bytes, launch, true};
    run_records<RowRequest, uint8_t>({machine.pipeline, operation}, item_of(stretches.back()) + stretches.back().count,
                                     progress.watch(true), pack, unpack);
    std::ranges::sort(marked, {}, &Row::number);
    return marked;
}

}  // namespace secant::secp256k1::scan
