#include "secant/aead.h"

#include <set>

#include "api/context.hpp"
#include "protocols/bip324/packets.hpp"

using namespace secant::api;
using namespace secant::aead;

namespace {

static_assert(sizeof(secant_room) == sizeof(secant_bytes) &&
              offsetof(secant_room, size) == offsetof(secant_bytes, size));

/// For a call that fills rooms, which `body(arguments)` finds among its arguments. If it fails they are zeros, and so
/// is any byte that it gives for each item in `flags`, unless that would spoil an input.
template <class Body>
secant_status guarded_rooms(const secant_room* rooms, const char* name, secant_verdict* verdicts, size_t count,
                            Body body, uint8_t* flags = nullptr) {
    bool overlap = false;
    const secant_status status = guarded_verdicts(verdicts, count, [&] {
        try {
            Arguments arguments(count);
            arguments.listed_output(reinterpret_cast<const secant_bytes*>(rooms), name);
            arguments.output(verdicts, "verdicts");
            body(arguments);
        } catch (const secant::runtime::Overlap&) {
            overlap = true;
            throw;
        }
    });
    if (status == SECANT_OK || overlap) return status;
    if (flags != nullptr) std::fill_n(flags, count, 0);
    for (const secant_room room : std::span(rooms, rooms != nullptr ? count : 0))
        if (room.data != nullptr && room.size <= PTRDIFF_MAX) std::fill_n(room.data, room.size, 0);
    return status;
}

secant_status crypt(bool seals, secant_context* context, size_t count, secant_column keys, secant_column nonces,
                    secant_column associated, secant_column inputs, unsigned flags, const secant_room* outputs,
                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_rooms(outputs, seals ? "sealed" : "plaintexts", verdicts, count, [&](Arguments& arguments) {
        const secant::runtime::Column texts = arguments.input(inputs, seals ? "plaintexts" : "sealed");
        const AeadBatch batch{.count = count,
                              .keys = arguments.input(keys, "keys", {key_bytes}),
                              .nonces = arguments.input(nonces, "nonces", {nonce_bytes}),
                              .associated = arguments.input(associated, "associated"),
                              .inputs = texts,
                              .seals = seals,
                              .splits_pad = flags != 0,
                              .outputs = outputs,
                              .verdicts = verdicts};
        secant::runtime::require_flags(flags, SECANT_UFSECP_TAG);
        Execution execution(first_device(context), or_default(monitor));
        run(execution, batch);
    });
}

/// Each is written, but may be listed many times. Only if another argument lies among them are they sorted.
void check_ciphers(const Arguments& others, std::span<secant_bip324_cipher* const> ciphers) {
    if (ciphers.empty()) return;
    constexpr size_t size = sizeof(secant_bip324_cipher);
    const auto [low, high] = std::ranges::minmax(ciphers);
    require(low != nullptr, "`ciphers`: item {} is NULL", std::ranges::find(ciphers, nullptr) - ciphers.begin());
    try {
        Arguments(others).writes(low, reinterpret_cast<uintptr_t>(high) + size - reinterpret_cast<uintptr_t>(low),
                                 "ciphers");
    } catch (const secant::runtime::Overlap&) {
        const std::set distinct(ciphers.begin(), ciphers.end());
        std::vector<secant_bytes> states;
        for (const auto* cipher : distinct) states.push_back({reinterpret_cast<const uint8_t*>(cipher), size});
        states.resize(ciphers.size());
        Arguments(others).listed_output(states.data(), "ciphers");
    }
}

PacketBatch packet_batch(Arguments& arguments, size_t count, secant_bip324_cipher* const* ciphers,
                         secant_column associated, secant_column inputs, const char* name, const secant_room* outputs,
                         secant_verdict* verdicts) {
    const PacketBatch batch{count,   ciphers, arguments.input(associated, "associated"), arguments.input(inputs, name),
                            outputs, verdicts};
    check_ciphers(arguments, {arguments.input(ciphers, "ciphers"), count});
    return batch;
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
    return guarded_rooms(packets, "packets", verdicts, count, [&](Arguments& arguments) {
        if (decoys != nullptr) arguments.input(decoys, "decoys");
        const PacketBatch batch =
            packet_batch(arguments, count, ciphers, associated, contents, "contents", packets, verdicts);
        Execution execution(first_device(context), or_default(monitor));
        encrypt_packets(execution, batch, decoys);
    });
}

secant_status secant_bip324_decrypt(secant_context* context, size_t count, secant_bip324_cipher* const* ciphers,
                                    secant_column associated, secant_column packets, const secant_room* contents,
                                    uint8_t* decoys, secant_verdict* verdicts, const secant_monitor* monitor) {
    const auto decrypt = [&](Arguments& arguments) {
        arguments.output(decoys, "decoys");
        const PacketBatch batch =
            packet_batch(arguments, count, ciphers, associated, packets, "packets", contents, verdicts);
        Execution execution(first_device(context), or_default(monitor));
        decrypt_packets(execution, batch, decoys);
    };
    return guarded_rooms(contents, "contents", verdicts, count, decrypt, decoys);
}

secant_status secant_bip324_next_size(secant_bip324_cipher* cipher, const uint8_t* packet, size_t* size) {
    return guarded([&] {
        required(size, "size");
        *size = next_packet_size(required(cipher, "cipher"), &required(packet, "packet"));
    });
}
