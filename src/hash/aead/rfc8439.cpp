#include "hash/aead/rfc8439.hpp"

#include <algorithm>

namespace secant::aead {
namespace {

static_assert(tag_bytes == SECANT_AEAD_OVERHEAD);

/// Beyond it the block counter would wrap, and the keystream repeat.
constexpr uint64_t longest_text = (uint64_t{1} << 38) - 64;

std::optional<Message> describe(const AeadBatch& batch, size_t i) {
    const runtime::Bytes key = batch.keys[i], nonce = batch.nonces[i], input = batch.inputs[i];
    const secant_room room = batch.outputs[i];
    const size_t given_tag = batch.seals ? 0 : tag_bytes;
    if (key.size() != key_bytes || nonce.size() != nonce_bytes || input.size() < given_tag) return {};
    const runtime::Bytes text = input.first(input.size() - given_tag);
    if (text.size() > longest_text || room.size < text.size() + tag_bytes - given_tag) return {};
    Message message{.key = key.data(),
                    .nonce = {},
                    .associated = batch.associated[i],
                    .input = {{}, text},
                    .output = {{}, {room.data, room.size}},
                    .expected_tag = batch.seals ? nullptr : text.data() + text.size()};
    std::ranges::copy(nonce, message.nonce.begin());
    return message;
}

}  // namespace

void reject(secant_verdict& verdict, uint8_t code, secant_room room) {
    verdict = {code};
    std::fill_n(room.data, room.size, 0);
}

void run(runtime::Execution& execution, const AeadBatch& batch) {
    const auto describe_or_reject = [&](size_t i) {
        const std::optional<Message> message = describe(batch, i);
        if (!message) reject(batch.verdicts[i], SECANT_MALFORMED, batch.outputs[i]);
        return message;
    };
    run(execution, Messages{batch.count, describe_or_reject, batch.splits_pad, batch.verdicts});
}

}  // namespace secant::aead
