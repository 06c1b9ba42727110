#include "secant/aead.h"

#include "aead/bip324.hpp"
#include "api/context.hpp"
#include "api/errors.hpp"

using namespace secant::api;
using namespace secant::aead;
using secant::device::require_argument;

namespace {

/// For a call that fills rooms: if it fails, they are zeros.
template <class Body>
secant_status guarded_rooms(const secant_room* rooms, secant_verdict* verdicts, size_t count, Body body) {
    const std::span all(rooms, rooms != nullptr ? count : 0);
    const auto is_null = [](secant_room room) { return room.data == nullptr && room.size != 0; };
    const secant_status status = guarded_verdicts(verdicts, count, [&] {
        require_argument(all.size() == count && std::ranges::none_of(all, is_null), "the room for a result is null");
        body();
    });
    if (status == SECANT_OK) return status;
    for (const secant_room room : all)
        if (!is_null(room)) std::fill_n(room.data, room.size, 0);
    return status;
}

secant_status crypt(bool seals, secant_context* context, size_t count, secant_column keys, secant_column nonces,
                    secant_column associated, secant_column inputs, unsigned flags, const secant_room* outputs,
                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_rooms(outputs, verdicts, count, [&] {
        require_argument((flags & ~unsigned{SECANT_UFSECP_TAG}) == 0, "an unknown flag is set");
        const AeadBatch batch{.count = count,
                              .keys = {keys, count, "keys", {key_bytes}},
                              .nonces = {nonces, count, "nonces", {nonce_bytes}},
                              .associated = {associated, count, "associated data"},
                              .inputs = {inputs, count, seals ? "plaintexts" : "sealed texts"},
                              .seals = seals,
                              .splits_pad = flags != 0,
                              .outputs = outputs,
                              .verdicts = verdicts};
        run(usable(context).aead.runner(), batch, or_default(monitor));
    });
}

PacketBatch packet_batch(size_t count, secant_bip324_cipher* const* ciphers, secant_column associated,
                         secant_column inputs, const char* name, const secant_room* outputs, secant_verdict* verdicts) {
    require_argument(count == 0 || (ciphers != nullptr && std::count(ciphers, ciphers + count, nullptr) == 0),
                     "a cipher is null");
    return {count, ciphers, {associated, count, "associated data"}, {inputs, count, name}, outputs, verdicts};
}

}  // namespace

secant_status secant_aead_seal(secant_context* context, size_t count, secant_column keys, secant_column nonces,
                               secant_column associated, secant_column plaintexts, unsigned flags,
                               const secant_room* sealed, secant_verdict* verdicts, const secant_monitor* monitor) {
    return crypt(true, context, count, keys, nonces, associated, plaintexts, flags, sealed, verdicts, monitor);
}

secant_status secant_aead_open(secant_context* context, size_t count, secant_column keys, secant_column nonces,
                               secant_column associated, secant_column sealed, unsigned flags,
                               const secant_room* plaintexts, secant_verdict* verdicts, const secant_monitor* monitor) {
    return crypt(false, context, count, keys, nonces, associated, sealed, flags, plaintexts, verdicts, monitor);
}

secant_status secant_bip324_encrypt(secant_context* context, size_t count, secant_bip324_cipher* const* ciphers,
                                    secant_column associated, secant_column contents, const uint8_t* decoys,
                                    const secant_room* packets, secant_verdict* verdicts,
                                    const secant_monitor* monitor) {
    return guarded_rooms(packets, verdicts, count, [&] {
        const PacketBatch batch = packet_batch(count, ciphers, associated, contents, "contents", packets, verdicts);
        encrypt_packets(usable(context).aead.runner(), batch, decoys, or_default(monitor));
    });
}

secant_status secant_bip324_decrypt(secant_context* context, size_t count, secant_bip324_cipher* const* ciphers,
                                    secant_column associated, secant_column packets, const secant_room* contents,
                                    uint8_t* decoys, secant_verdict* verdicts, const secant_monitor* monitor) {
    const secant_status status = guarded_rooms(contents, verdicts, count, [&] {
        require_argument(decoys != nullptr || count == 0, "the place for the decoy flags is null");
        const PacketBatch batch = packet_batch(count, ciphers, associated, packets, "packets", contents, verdicts);
        decrypt_packets(usable(context).aead.runner(), batch, decoys, or_default(monitor));
    });
    if (status != SECANT_OK && decoys != nullptr) std::fill_n(decoys, count, 0);
    return status;
}

secant_status secant_bip324_next_size(secant_bip324_cipher* cipher, const uint8_t* packet, size_t* size) {
    return guarded([&] {
        require_argument(cipher != nullptr && packet != nullptr && size != nullptr,
                         "the cipher, the packet or the place for its size is null");
        *size = next_packet_size(*cipher, packet);
    });
}
