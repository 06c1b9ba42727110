#include "bench/libsecp256k1.hpp"

#include <dlfcn.h>

#include <optional>

namespace secant::cli::bench {
namespace {

constexpr unsigned context_verify = 0x101, serialize_compressed = 0x102;
constexpr int newest_abi = 9;

/// Large enough for any of its opaque keys and signatures.
using Opaque = Bytes<65>;

}  // namespace

template <class Result, class... Parameters>
void Libsecp256k1::find(Function<Result, Parameters...>& function, const char* name) {
    function = reinterpret_cast<Function<Result, Parameters...>>(dlsym(library_, name));
    complete_ = complete_ && function != nullptr;
}

const Libsecp256k1* Libsecp256k1::installed() {
    static const std::optional<Libsecp256k1> found = []() -> std::optional<Libsecp256k1> {
        void* library = nullptr;
        // Version 0 stands for many snapshots, whose Schnorr functions differ.
        for (int abi = newest_abi; abi >= 1 && library == nullptr; --abi)
            library = dlopen(("libsecp256k1.so." + std::to_string(abi)).c_str(), RTLD_NOW);
        if (library == nullptr) return std::nullopt;
        Libsecp256k1 peer(library);
        peer.find(peer.create_, "secp256k1_context_create");
        peer.find(peer.parse_key_, "secp256k1_ec_pubkey_parse");
        peer.find(peer.parse_xonly_, "secp256k1_xonly_pubkey_parse");
        peer.find(peer.parse_signature_, "secp256k1_ecdsa_signature_parse_compact");
        peer.find(peer.normalize_, "secp256k1_ecdsa_signature_normalize");
        peer.find(peer.parse_recoverable_, "secp256k1_ecdsa_recoverable_signature_parse_compact");
        peer.find(peer.verify_ecdsa_, "secp256k1_ecdsa_verify");
        peer.find(peer.verify_schnorr_, "secp256k1_schnorrsig_verify");
        peer.find(peer.recover_, "secp256k1_ecdsa_recover");
        peer.find(peer.serialize_key_, "secp256k1_ec_pubkey_serialize");
        if (!peer.complete_) return std::nullopt;
        peer.context_ = peer.create_(context_verify);
        return peer;
    }();
    return found ? &*found : nullptr;
}

bool Libsecp256k1::ecdsa_verify(const Bytes<32>& message, const Bytes<33>& key, const Bytes<64>& signature) const {
    Opaque point, parsed;
    if (parse_key_(context_, &point, &key, key.size()) == 0 || parse_signature_(context_, &parsed, &signature) == 0)
        return false;
    normalize_(context_, &parsed, &parsed);
    return verify_ecdsa_(context_, &parsed, &message, &point) != 0;
}

bool Libsecp256k1::schnorr_verify(const Bytes<32>& message, const Bytes<32>& key, const Bytes<64>& signature) const {
    Opaque point;
    return parse_xonly_(context_, &point, &key) != 0 &&
           verify_schnorr_(context_, &signature, &message, message.size(), &point) != 0;
}

Bytes<33> Libsecp256k1::recover(const Bytes<32>& message, const Bytes<64>& signature, int id) const {
    Opaque point, parsed;
    Bytes<33> key{};
    size_t size = key.size();
    if (parse_recoverable_(context_, &parsed, &signature, id) != 0 &&
        recover_(context_, &point, &parsed, &message) != 0)
        serialize_key_(context_, &key, &size, &point, serialize_compressed);
    return key;
}

}  // namespace secant::cli::bench
