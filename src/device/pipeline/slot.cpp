#include "device/pipeline/slot.hpp"

#include "device/rounding.hpp"
#include "device/wipe.hpp"

namespace secant::device {
namespace {

constexpr size_t alignment = 128;

size_t aligned(size_t bytes) { return ceil_div(bytes, alignment) * alignment; }

}  // namespace

size_t Slot::items_within(size_t bytes, const Operation& operation) {
    const size_t padding = 2 * alignment;
    return bytes < padding
               ? 0
               : (bytes - padding) / (operation.input_bytes + operation.output_bytes + operation.scratch_bytes);
}

void Slot::fit(Device& device, size_t device_bytes, size_t host_bytes) {
    if (buffer_.size() < device_bytes) {
        buffer_ = {};  // first, so that the two never count against the cap together
        buffer_ = device.allocate(device_bytes);
    }
    if (staging_.size() < host_bytes) staging_ = device.allocate_staging(host_bytes);
    if (!stream_) stream_ = device.make_stream();
}

void Slot::process(Device& device, size_t capacity, std::span<const Piece> pieces) try {
    const Operation& operation = pieces.front().batch->operation;
    const size_t most_on_host = aligned(capacity * operation.input_bytes) + aligned(capacity * operation.output_bytes);
    fit(device, most_on_host + capacity * operation.scratch_bytes, most_on_host);

    size_t count = 0;
    for (const Piece& piece : pieces) {
        piece.batch->pack(piece.first, piece.count, staging_.data() + count * operation.input_bytes);
        count += piece.count;
    }
    const size_t output_at = aligned(count * operation.input_bytes);
    const size_t scratch_at = output_at + aligned(count * operation.output_bytes);
    const Chunk chunk{buffer_.at(), buffer_.at(output_at), buffer_.at(scratch_at), static_cast<uint32_t>(count),
                      pieces.front().first};
    uint8_t* results = staging_.data() + output_at;
    stream_->upload(chunk.input, staging_.data(), count * operation.input_bytes);
    stream_->clear(chunk.output, count * operation.output_bytes);
    operation.launch(*stream_, chunk);
    stream_->download(results, chunk.output, count * operation.output_bytes);
    if (operation.secret) stream_->clear(chunk.input, scratch_at + count * operation.scratch_bytes);
    stream_->wait();
    for (const Piece& piece : pieces) {
        piece.batch->unpack(piece.first, piece.count, results);
        results += piece.count * operation.output_bytes;
    }
    if (operation.secret) wipe({staging_.data(), scratch_at});
} catch (...) {
    stream_.reset();  // waits for what is queued, which still uses the memory
    if (pieces.front().batch->operation.secret) {
        wipe(device, buffer_);
        wipe({staging_.data(), staging_.size()});
    }
    buffer_ = {};
    staging_ = {};
    throw;
}

}  // namespace secant::device
