#include "hash/aead/messages.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>

#include "codegen/prelude/cpp.h"
#include "hash.modules.hpp"

#include "device/failure.hpp"
#include "device/rounding.hpp"
#include "device/threads.hpp"
#include "hash/aead/records.h"
#include "hash/aead/segments.kernels.hpp"

namespace secant::aead {
namespace {

size_t associated_segments(const Message& message) { return ceil_div(message.associated.size(), segment_bytes); }
size_t text_segments(const Message& message) {
    return std::max<size_t>(ceil_div(message.input.size(), segment_bytes), 1);
}

/// Calls `visit(part, done)` for the one or two parts of a range, `done` being the bytes of the range before it.
template <class Byte, class Visit>
void for_parts(Joined<Byte> bytes, size_t offset, size_t size, Visit visit) {
    const size_t skipped = std::min(offset, bytes.head.size()), in_head = std::min(size, bytes.head.size() - skipped);
    if (in_head != 0) visit(bytes.head.subspan(skipped, in_head), 0);
    if (in_head != size) visit(bytes.body.subspan(offset - skipped, size - in_head), in_head);
}

void write_masked(Joined<uint8_t> to, size_t offset, const void* from, size_t size, u64 mask) {
    for_parts(to, offset, size, [&](std::span<uint8_t> part, size_t done) {
        const uint8_t* source = static_cast<const uint8_t*>(from) + done;
        size_t i = 0;
        for (u64 word = 0; i + sizeof word <= part.size(); i += sizeof word) {
            std::memcpy(&word, source + i, sizeof word);
            word &= mask;
            std::memcpy(&part[i], &word, sizeof word);
        }
        for (; i < part.size(); ++i) part[i] = static_cast<uint8_t>(source[i] & mask);
    });
}

void pack(Segment& segment, const Message& message, size_t index, bool splits_pad) {
    const bool is_text = index >= associated_segments(message);
    const Joined<const uint8_t> source = is_text ? message.input : Joined<const uint8_t>{{}, message.associated};
    const size_t offset = segment_bytes * (is_text ? index - associated_segments(message) : index);
    const size_t size = std::min<size_t>(segment_bytes, source.size() - offset), rest = source.size() - offset - size;

    auto* data = reinterpret_cast<uint8_t*>(segment.data);
    for_parts(source, offset, size,
              [&](runtime::Bytes part, size_t done) { std::memcpy(data + done, part.data(), part.size()); });
    std::memset(data + size, 0, segment_bytes - size);
    std::memcpy(segment.cipher.key, message.key, key_bytes);
    std::memcpy(segment.cipher.nonce, message.nonce.data(), nonce_bytes);
    segment.cipher.counter = static_cast<u32>(1 + offset / sizeof(ChachaBlock));
    segment.associated_size = message.associated.size();
    segment.text_size = message.input.size();
    segment.size = static_cast<u32>(size);

    const bool last = is_text && rest == 0;
    const size_t closing_chunks = splits_pad && segment.text_size % 16 != 0 ? 2 : 1;
    segment.chunks_after =
        last ? 0 : ceil_div(rest, 16) + (is_text ? 0 : ceil_div(segment.text_size, 16)) + closing_chunks;
    segment.flags = (is_text && message.expected_tag == nullptr ? segment_encrypts : 0) | (last ? segment_is_last : 0) |
                    (is_text && splits_pad ? segment_splits_pad : 0);
}

/// Does not branch on whether the tag is right.
secant_verdict finish(const Message& message, std::span<const SegmentResult> results) {
    Poly1305 sum{};
    for (const SegmentResult& result : results) {
        if (result.done != 1) throw device::Failure(SECANT_DEVICE_FAILED, "the device returned no result for an item");
        sum = poly1305_add(sum, result.partial);
    }
    std::array<u32, 4> tag{}, expected{};
    std::ranges::copy(results[0].s, tag.begin());
    poly1305_finish(tag.data(), sum);

    const bool seals = message.expected_tag == nullptr;
    std::memcpy(expected.data(), seals ? static_cast<const void*>(tag.data()) : message.expected_tag, tag_bytes);
    u64 difference = 0;
    for (size_t i = 0; i < tag.size(); ++i) difference |= tag[i] ^ expected[i];
    const u64 mask = 0 - ((difference - 1) >> 63);

    size_t written = 0;
    for (const SegmentResult& result : results.last(text_segments(message))) {
        const size_t size = std::min<size_t>(segment_bytes, message.input.size() - written);
        write_masked(message.output, written, result.data, size, mask);
        written += size;
    }
    if (seals) write_masked(message.output, std::exchange(written, written + tag_bytes), tag.data(), tag_bytes, mask);
    for_parts(message.output, written, message.output.size() - written,
              [](std::span<uint8_t> part, size_t) { std::ranges::fill(part, 0); });
    explicit_bzero(&sum, sizeof sum);
    explicit_bzero(tag.data(), tag_bytes);  // of a forgery, it is the tag that would have passed
    return {static_cast<uint8_t>(SECANT_INVALID - (mask & (SECANT_INVALID - SECANT_VALID)))};
}

/// The results so far of a message whose segments are in several chunks.
struct Gathered {
    explicit Gathered(size_t segments) : results(segments), missing(segments) {}
    Gathered(const Gathered&) = delete;
    Gathered& operator=(const Gathered&) = delete;
    ~Gathered() { explicit_bzero(results.data(), results.size() * sizeof(SegmentResult)); }

    std::vector<SegmentResult> results;
    size_t missing;
};

class Run {
public:
    explicit Run(const Messages& messages) : messages_(messages), starts_(messages.count + 1) {
        device::parallel_for_light(messages.count, [&](size_t i) {
            if (const std::optional<Message> message = messages.describe(i))
                starts_[i + 1] = associated_segments(*message) + text_segments(*message);
        });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    }

    size_t segments() const { return starts_.back(); }

    void pack_all(size_t first, size_t count, Segment* records) const {
        for_messages(first, count, [&](size_t, const Message& message, size_t from, size_t segments) {
            for (size_t i = 0; i < segments; ++i) pack(*records++, message, from + i, messages_.splits_pad);
        });
    }

    void unpack_all(size_t first, size_t count, const SegmentResult* results) {
        for_messages(first, count, [&](size_t i, const Message& message, size_t from, size_t segments) {
            const std::span part(std::exchange(results, results + segments), segments);
            const size_t all = starts_[i + 1] - starts_[i];
            if (segments == all) {
                messages_.verdicts[i] = finish(message, part);
                return;
            }
            std::unique_lock lock(mutex_);
            Gathered& gathered = gathered_.try_emplace(i, all).first->second;
            std::ranges::copy(part, &gathered.results[from]);
            gathered.missing -= segments;
            if (gathered.missing != 0) return;
            const auto whole = gathered_.extract(i);
            lock.unlock();
            messages_.verdicts[i] = finish(message, whole.mapped().results);
        });
    }

private:
    /// Calls `visit(i, message, from, segments)` with the part that each message has in a range of segments.
    template <class Visit>
    void for_messages(size_t first, size_t count, Visit visit) const {
        const size_t end = first + count;
        for (auto i = static_cast<size_t>(std::ranges::upper_bound(starts_, first) - starts_.begin() - 1); first < end;
             ++i) {
            const size_t segments = std::min(end, starts_[i + 1]) - first;
            if (segments != 0) visit(i, messages_.describe(i).value(), first - starts_[i], segments);
            first += segments;
        }
    }

    const Messages& messages_;
    std::vector<size_t> starts_;  ///< each message's first segment
    std::mutex mutex_;
    std::map<size_t, Gathered> gathered_;
};

}  // namespace

void run(runtime::Execution& execution, const Messages& messages) {
    runtime::Runtime& runtime = execution.runtime;
    const runtime::ItemKernel& kernel = runtime.kernels.once(
        &modules::aead_segments,
        [&] {
            const auto launch = [&module = runtime.kernels.module(modules::aead_segments)](
                                    const runtime::Chunk& chunk) { chunk.launch(module, kernels::crypt_segments); };
            return runtime::ItemKernel{sizeof(Segment), sizeof(SegmentResult), 0, launch, true};
        },
        "kernel");
    runtime.kernels.self_test(&kernel, "ChaCha20-Poly1305", [&] { return gives_known_answers(runtime); });

    Run state(messages);
    const auto pack_all = [&](size_t first, size_t count, uint8_t* bytes) {
        state.pack_all(first, count, reinterpret_cast<Segment*>(bytes));
    };
    const auto unpack_all = [&](size_t first, size_t count, const uint8_t* bytes) {
        state.unpack_all(first, count, reinterpret_cast<const SegmentResult*>(bytes));
    };
    runtime.host_bound_pipeline.run({kernel, state.segments(), pack_all, unpack_all}, execution.progress);
}

}  // namespace secant::aead
