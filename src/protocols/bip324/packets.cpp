#include "protocols/bip324/packets.hpp"

#include <algorithm>
#include <cstring>

#include "codegen/prelude/cpp.h"
#include "device/declassify.hpp"
#include "device/threads.hpp"
#include "hash/chacha20.h"

namespace secant::aead {
namespace {

using Cipher = secant_bip324_cipher;
using Nonce = std::array<uint8_t, nonce_bytes>;

constexpr size_t rekey_interval = 224, length_bytes = 3, longest_contents = (1 << 8 * length_bytes) - 1;
constexpr int ignore_bit = 7;
static_assert(length_bytes + 1 + tag_bytes == SECANT_BIP324_OVERHEAD);

/// `first`, then the number of rekeyings so far.
Nonce nonce_of(const Cipher& cipher, u32 first) {
    const u64 epoch = cipher.packets / rekey_interval;
    Nonce nonce{};
    std::memcpy(nonce.data(), &first, sizeof first);
    std::memcpy(nonce.data() + sizeof first, &epoch, sizeof epoch);
    return nonce;
}

u32 place_in_epoch(const Cipher& cipher) { return static_cast<u32>(cipher.packets % rekey_interval); }

/// `out` may be the key.
void read_keystream(void* out, size_t size, const uint8_t* key, const Nonce& nonce, size_t offset) {
    ChachaInput input{};
    std::memcpy(input.key, key, key_bytes);
    std::memcpy(input.nonce, nonce.data(), nonce_bytes);
    ChachaBlock block{};
    for (size_t i = 0; i < size; ++i, ++offset) {
        if (i == 0 || offset % sizeof block == 0)
            block = chacha20_block(input, static_cast<u32>(offset / sizeof block));
        static_cast<uint8_t*>(out)[i] = reinterpret_cast<const uint8_t*>(&block)[offset % sizeof block];
    }
    explicit_bzero(&input, sizeof input);
    explicit_bzero(&block, sizeof block);
}

/// Encrypts or decrypts a length.
u32 crypt_length(const Cipher& cipher, u32 length) {
    u32 keystream = 0;
    read_keystream(&keystream, length_bytes, cipher.length_key, nonce_of(cipher, 0),
                   length_bytes * place_in_epoch(cipher));
    return length ^ keystream;
}

size_t stated_size(const Cipher& cipher, const uint8_t* packet) {
    u32 field = 0;
    std::memcpy(&field, packet, length_bytes);
    field = crypt_length(cipher, field);
    device::declassify(&field, sizeof field);
    return size_t{field} + SECANT_BIP324_OVERHEAD;
}

void count_packet(Cipher& cipher) {
    if (place_in_epoch(cipher) == rekey_interval - 1) {
        read_keystream(cipher.length_key, key_bytes, cipher.length_key, nonce_of(cipher, 0),
                       length_bytes * rekey_interval);
        // The AEAD's ciphertext for zeros, which begins at block 1.
        read_keystream(cipher.packet_key, key_bytes, cipher.packet_key, nonce_of(cipher, ~0U), sizeof(ChachaBlock));
    }
    ++cipher.packets;
}

/// Each packet's cipher as it was before that packet. Unless they are kept, the caller's ciphers go back to the start.
class Turns {
public:
    Turns(const PacketBatch& batch, const std::function<bool(size_t)>& counts) : batch_(batch) {
        before_.reserve(batch.count);
        for (size_t i = 0; i < batch.count; ++i) {
            before_.push_back(*batch.ciphers[i]);
            if (counts(i)) count_packet(*batch.ciphers[i]);
        }
    }
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;
    ~Turns() {
        for (size_t i = before_.size(); i-- > 0;) *batch_.ciphers[i] = before_[i];
        if (!before_.empty()) explicit_bzero(before_.data(), before_.size() * sizeof(Cipher));
    }

    void keep() {
        device::parallel_for_light(before_.size(), [&](size_t i) { explicit_bzero(&before_[i], sizeof(Cipher)); });
        before_.clear();
    }

    /// Calls `work(i, cipher)` for every packet, on all threads.
    void for_each(const std::function<void(size_t, const Cipher&)>& work) const {
        device::parallel_for_light(batch_.count, [&](size_t i) { work(i, before_[i]); });
    }

    Message message(size_t i, Joined<const uint8_t> input, Joined<uint8_t> output, const uint8_t* tag) const {
        const Cipher& cipher = before_[i];
        return {cipher.packet_key, nonce_of(cipher, place_in_epoch(cipher)), batch_.associated[i], input, output, tag};
    }

private:
    const PacketBatch& batch_;
    std::vector<Cipher> before_;
};

}  // namespace

void encrypt_packets(runtime::Execution& execution, const PacketBatch& batch, const uint8_t* decoys) {
    const auto fits = [&](size_t i) {
        const size_t size = batch.inputs[i].size();
        return size <= longest_contents && size + SECANT_BIP324_OVERHEAD <= batch.outputs[i].size;
    };
    Turns turns(batch, fits);
    std::vector<uint8_t> headers(batch.count);
    turns.for_each([&](size_t i, const Cipher& cipher) {
        if (!fits(i)) return reject(batch.verdicts[i], SECANT_MALFORMED, batch.outputs[i]);
        headers[i] = static_cast<uint8_t>(static_cast<int>(decoys != nullptr && decoys[i] != 0) << ignore_bit);
        const u32 field = crypt_length(cipher, static_cast<u32>(batch.inputs[i].size()));
        std::memcpy(batch.outputs[i].data, &field, length_bytes);
    });
    const auto describe = [&](size_t i) -> std::optional<Message> {
        if (!fits(i)) return {};
        const std::span packet(batch.outputs[i].data, batch.outputs[i].size);
        return turns.message(i, {{&headers[i], 1}, batch.inputs[i]}, {{}, packet.subspan(length_bytes)}, nullptr);
    };
    run(execution, Messages{batch.count, describe, false, batch.verdicts});
    turns.keep();
}

void decrypt_packets(runtime::Execution& execution, const PacketBatch& batch, uint8_t* decoys) {
    Turns turns(batch, [](size_t) { return true; });
    std::vector<uint8_t> framed(batch.count);
    turns.for_each([&](size_t i, const Cipher& cipher) {
        const runtime::Bytes packet = batch.inputs[i];
        const bool fits =
            packet.size() >= SECANT_BIP324_OVERHEAD && packet.size() - SECANT_BIP324_OVERHEAD <= batch.outputs[i].size;
        framed[i] = fits && stated_size(cipher, packet.data()) == packet.size();
        decoys[i] = 0;
        if (framed[i] == 0) reject(batch.verdicts[i], fits ? SECANT_INVALID : SECANT_MALFORMED, batch.outputs[i]);
    });
    const auto describe = [&](size_t i) -> std::optional<Message> {
        if (framed[i] == 0) return {};
        const runtime::Bytes packet = batch.inputs[i];
        return turns.message(i, {{}, packet.first(packet.size() - tag_bytes).subspan(length_bytes)},
                             {{&decoys[i], 1}, {batch.outputs[i].data, batch.outputs[i].size}},
                             packet.last(tag_bytes).data());
    };
    run(execution, Messages{batch.count, describe, false, batch.verdicts});
    for (size_t i = 0; i < batch.count; ++i) decoys[i] >>= ignore_bit;  // the header's other bits mean nothing
    turns.keep();
}

size_t next_packet_size(Cipher& cipher, const uint8_t* packet) {
    const size_t size = stated_size(cipher, packet);
    count_packet(cipher);
    return size;
}

}  // namespace secant::aead
