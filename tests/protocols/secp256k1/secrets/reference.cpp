#include "protocols/secp256k1/secrets/reference.hpp"

#include <secp256k1_ecdh.h>
#include <secp256k1_recovery.h>
#include <secp256k1_schnorrsig.h>

#include <stdexcept>

namespace secant::test {
namespace {

const secp256k1_context* library() {
    static const secp256k1_context* made = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
    return made;
}

void must(int result) {
    if (result != 1) throw std::logic_error("libsecp256k1 refused an input of the test");
}

secp256k1_pubkey parsed(const Blob& point) {
    secp256k1_pubkey key;
    must(secp256k1_ec_pubkey_parse(library(), &key, point.data(), point.size()));
    return key;
}

Blob compressed(const secp256k1_pubkey& key) {
    Blob bytes(33);
    size_t size = bytes.size();
    must(secp256k1_ec_pubkey_serialize(library(), bytes.data(), &size, &key, SECP256K1_EC_COMPRESSED));
    return bytes;
}

}  // namespace

std::vector<Big> awkward_secrets(Random& random, size_t count) {
    const Big& n = secp256k1().r;
    const Big lambda = power(3, (n - 1) / 3, n), every_digit = ((Big(1) << 255) - 1) / 31;
    std::vector<Big> secrets{n / 2, n / 2 + 1, 15 * every_digit, 16 * every_digit, 17 * every_digit};
    // The ladder's parts have digits of 4 bits: all on the border between the signs, or all zero but the highest.
    const Big eights = ((Big(1) << 124) - 1) / 15 * 8;
    for (const Big& a : {Big(0), eights, Big(-eights), Big(Big(1) << 124)})
        for (const Big& b : {eights, Big(-eights), Big(Big(1) << 124)}) secrets.push_back(mod(a + b * lambda, n));
    for (int k = 1; k <= 33; ++k)
        secrets.insert(secrets.end(),
                       {k, n - k, mod(k * lambda, n), mod(k * lambda * lambda, n), mod(k * (lambda - 1), n)});
    while (secrets.size() < count) secrets.emplace_back(1 + skewed_below(random, n - 1));
    return secrets;
}

Blob times_generator(const Big& k) {
    secp256k1_pubkey key;
    return secp256k1_ec_pubkey_create(library(), &key, bytes32(mod(k, secp256k1().r)).data()) == 1 ? compressed(key)
                                                                                                   : Blob();
}

Blob times(const Big& k, const Blob& point) {
    secp256k1_pubkey key = parsed(point);
    must(secp256k1_ec_pubkey_tweak_mul(library(), &key, bytes32(k).data()));
    return compressed(key);
}

Blob sum_of(const std::vector<Blob>& points) {
    std::vector<secp256k1_pubkey> keys(points.size());
    std::vector<const secp256k1_pubkey*> addresses;
    for (size_t i = 0; i < points.size(); ++i) addresses.push_back(&(keys[i] = parsed(points[i])));
    secp256k1_pubkey sum;
    return !points.empty() && secp256k1_ec_pubkey_combine(library(), &sum, addresses.data(), keys.size()) == 1
               ? compressed(sum)
               : Blob();
}

Blob reference_ecdsa(const Blob& secret, const Blob& message, const Blob& aux) {
    secp256k1_ecdsa_recoverable_signature signature;
    must(secp256k1_ecdsa_sign_recoverable(library(), &signature, message.data(), secret.data(), nullptr,
                                          aux.empty() ? nullptr : aux.data()));
    Blob bytes(64);
    int id = 0;
    must(secp256k1_ecdsa_recoverable_signature_serialize_compact(library(), bytes.data(), &id, &signature));
    return bytes + Blob{static_cast<uint8_t>(id)};
}

Blob reference_schnorr(const Blob& secret, const Blob& message, Blob aux) {
    secp256k1_keypair pair;
    must(secp256k1_keypair_create(library(), &pair, secret.data()));
    secp256k1_schnorrsig_extraparams extra = SECP256K1_SCHNORRSIG_EXTRAPARAMS_INIT;
    extra.ndata = aux.empty() ? nullptr : aux.data();
    Blob signature(64);
    must(secp256k1_schnorrsig_sign_custom(library(), signature.data(), message.data(), message.size(), &pair, &extra));
    return signature;
}

Blob reference_ecdh(const Blob& secret, const Blob& point) {
    const secp256k1_pubkey key = parsed(point);
    Blob hash(32);
    must(secp256k1_ecdh(library(), hash.data(), &key, secret.data(), nullptr, nullptr));
    return hash;
}

Big tagged_scalar(const std::string& tag, const Blob& message) {
    Blob hash(32);
    must(secp256k1_tagged_sha256(library(), hash.data(), reinterpret_cast<const uint8_t*>(tag.data()), tag.size(),
                                 message.data(), message.size()));
    return from_big_endian(hash);
}

}  // namespace secant::test
