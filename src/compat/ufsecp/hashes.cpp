// Hash160, tagged hashes, double SHA-256 and Merkle pairs.
#include <algorithm>
#include <optional>

#include "call.hpp"

using namespace secant::ufsecp;

namespace {

constexpr size_t longest_tagged = 256, longest_fixed = 320, longest_varying = 1 << 22;
/// Bounds the copy in which the halves of Merkle pairs are joined to 4 MiB.
constexpr size_t pairs_at_once = 1 << 16;

struct Messages {
    const uint8_t* data;
    size_t stride, widest;
    std::optional<const uint32_t*> sizes{};  ///< without them each fills its slot
};

/// Double SHA-256, if there is no tag.
ufsecp_error_t hash(ufsecp_gpu_ctx* ctx, std::optional<const uint8_t*> tag_hash, Messages messages, size_t count,
                    uint8_t* hashes) {
    const auto sizes_fit = [&] {
        const auto fits = [&](uint32_t size) { return size >= 1 && size <= messages.stride; };
        return !messages.sizes || std::all_of(*messages.sizes, *messages.sizes + count, fits) ? UFSECP_OK
                                                                                              : UFSECP_ERR_BAD_INPUT;
    };
    const void* sizes = messages.sizes ? static_cast<const void*>(*messages.sizes) : messages.data;
    const Call call{.ctx = ctx,
                    .count = count,
                    .inputs = {tag_hash.value_or(messages.data), messages.data, sizes},
                    .outputs = {{hashes, 32 * count}},
                    .gate = {sizes_fit},
                    .widths_in_range = messages.stride >= 1 && messages.stride <= messages.widest};
    return run(call, [&](secant_context* on) {
        std::vector<secant_bytes> items;
        if (messages.sizes) items = listed(messages.data, messages.stride, *messages.sizes, count);
        const secant_column all = messages.sizes ? column(items) : column(messages.data, messages.stride);
        check(tag_hash ? secant_tagged_hash(on, *tag_hash, count, all, {hashes, 32, 0}, nullptr)
                       : secant_hash(on, SECANT_HASH256, count, all, {hashes, 32, 0}, nullptr));
    });
}

}  // namespace

ufsecp_error_t ufsecp_gpu_hash160_pubkey_batch(ufsecp_gpu_ctx* ctx, const uint8_t* pubkeys33, size_t count,
                                               uint8_t* hashes20) {
    const Gate prefixes = prefix_gate({pubkeys33}, count, 33);
    return run({ctx, count, {pubkeys33}, {{hashes20, 20 * count}}, prefixes}, [&](secant_context* on) {
        check(secant_hash(on, SECANT_HASH160, count, column(pubkeys33, 33), {hashes20, 20, 0}, nullptr));
    });
}

ufsecp_error_t ufsecp_gpu_tagged_hash(ufsecp_gpu_ctx* ctx, const uint8_t* tag_hash32, const uint8_t* msgs, size_t len,
                                      size_t count, uint8_t* hashes32) {
    return hash(ctx, tag_hash32, {msgs, len, longest_tagged}, count, hashes32);
}

ufsecp_error_t ufsecp_gpu_tagged_hash_var(ufsecp_gpu_ctx* ctx, const uint8_t* tag_hash32, const uint8_t* msgs,
                                          const uint32_t* lens, size_t stride, size_t count, uint8_t* hashes32) {
    return hash(ctx, tag_hash32, {msgs, stride, longest_tagged, lens}, count, hashes32);
}

ufsecp_error_t ufsecp_gpu_hash256(ufsecp_gpu_ctx* ctx, const uint8_t* inputs, size_t len, size_t count,
                                  uint8_t* hashes32) {
    return hash(ctx, std::nullopt, {inputs, len, longest_fixed}, count, hashes32);
}

ufsecp_error_t ufsecp_gpu_hash256_var(ufsecp_gpu_ctx* ctx, const uint8_t* inputs, const uint32_t* lens, size_t stride,
                                      size_t count, uint8_t* hashes32) {
    return hash(ctx, std::nullopt, {inputs, stride, longest_varying, lens}, count, hashes32);
}

ufsecp_error_t ufsecp_gpu_merkle_pair_hash(ufsecp_gpu_ctx* ctx, const uint8_t* left32, const uint8_t* right32,
                                           size_t count, uint8_t* hashes32) {
    return run({ctx, count, {left32, right32}, {{hashes32, 32 * count}}}, [&](secant_context* on) {
        std::vector<uint8_t> pairs(64 * std::min(count, pairs_at_once));
        for (size_t first = 0; first < count; first += pairs_at_once) {
            const size_t now = std::min(count - first, pairs_at_once);
            for (size_t i = 0; i < now; ++i) {
                std::copy_n(left32 + 32 * (first + i), 32, &pairs[64 * i]);
                std::copy_n(right32 + 32 * (first + i), 32, &pairs[64 * i + 32]);
            }
            check(secant_hash(on, SECANT_HASH256, now, column(pairs.data(), 64), {hashes32 + 32 * first, 32, 0},
                              nullptr));
        }
    });
}
