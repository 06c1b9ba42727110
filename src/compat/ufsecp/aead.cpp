// The AEAD, in slots.
#include <algorithm>

#include "call.hpp"

using namespace secant::ufsecp;

namespace {

constexpr size_t header_bytes = 3, wire_overhead = header_bytes + SECANT_AEAD_OVERHEAD;

Gate size_gate(const uint32_t* sizes, size_t count, uint32_t most) {
    return {[=] { return *std::max_element(sizes, sizes + count) <= most ? UFSECP_OK : UFSECP_ERR_BAD_INPUT; }};
}

std::vector<secant_room> rooms(uint8_t* first, size_t size, size_t stride, size_t count) {
    std::vector<secant_room> all(count);
    for (size_t i = 0; i < count; ++i) all[i] = {first + i * stride, size};
    return all;
}

}  // namespace

ufsecp_error_t ufsecp_gpu_bip324_aead_encrypt_batch(ufsecp_gpu_ctx* ctx, const uint8_t* keys32, const uint8_t* nonces12,
                                                    const uint8_t* plaintexts, const uint32_t* sizes,
                                                    uint32_t max_payload, size_t count, uint8_t* wires) {
    const size_t slot = max_payload + wire_overhead;
    const Gate sizes_fit = size_gate(sizes, count, max_payload);
    const Call call{ctx, count, {keys32, nonces12, plaintexts, sizes}, {{wires, slot * count}}, sizes_fit};
    return run(call, [&](secant_context* on) {
        auto headers = beside(count, [&] {
            for (size_t i = 0; i < count; ++i)
                for (size_t byte = 0; byte < header_bytes; ++byte)
                    wires[i * slot + byte] = static_cast<uint8_t>(sizes[i] >> 8 * byte);
        });
        std::vector<secant_verdict> verdicts(count);
        check(secant_aead_seal(on, count, column(keys32, 32), column(nonces12, 12), {},
                               column(listed(plaintexts, max_payload, sizes, count)), SECANT_UFSECP_TAG,
                               rooms(wires + header_bytes, slot - header_bytes, slot, count).data(), verdicts.data(),
                               nullptr));
        headers.get();
    });
}

ufsecp_error_t ufsecp_gpu_bip324_aead_decrypt_batch(ufsecp_gpu_ctx* ctx, const uint8_t* keys32, const uint8_t* nonces12,
                                                    const uint8_t* wires, const uint32_t* sizes, uint32_t max_payload,
                                                    size_t count, uint8_t* plaintexts, uint8_t* valid) {
    const Gate sizes_fit = size_gate(sizes, count, max_payload);
    const Call call{
        ctx, count, {keys32, nonces12, wires, sizes}, {{plaintexts, max_payload * count}, {valid, count}}, sizes_fit};
    return run(call, [&](secant_context* on) {
        const auto sealed =
            listed(wires + header_bytes, max_payload + wire_overhead, sizes, count, SECANT_AEAD_OVERHEAD);
        judge(valid, count, [&](secant_verdict* verdicts) {
            return secant_aead_open(on, count, column(keys32, 32), column(nonces12, 12), {}, column(sealed),
                                    SECANT_UFSECP_TAG, rooms(plaintexts, max_payload, max_payload, count).data(),
                                    verdicts, nullptr);
        });
    });
}
