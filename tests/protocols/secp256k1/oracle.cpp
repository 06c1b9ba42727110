#include "protocols/secp256k1/oracle.hpp"

#include <secp256k1_recovery.h>
#include <secp256k1_schnorrsig.h>

#include <ostream>

#include "secp256k1_toml.hpp"

std::ostream& secant::operator<<(std::ostream& out, Verdict verdict) {
    return out << std::array{"unchecked", "valid", "invalid", "malformed"}.at(static_cast<size_t>(verdict));
}

namespace secant::test {
namespace {

const secp256k1_context* const oracle = secp256k1_context_create(SECP256K1_CONTEXT_NONE);

void must(int success) {
    if (success != 1) throw std::runtime_error("libsecp256k1 refused a test's input");
}

Blob serialize(const secp256k1_pubkey& key, size_t size) {
    Blob bytes(size);
    must(secp256k1_ec_pubkey_serialize(oracle, bytes.data(), &size, &key,
                                       size == 33 ? SECP256K1_EC_COMPRESSED : SECP256K1_EC_UNCOMPRESSED));
    return bytes;
}

Blob key_of(const Big& secret) {
    secp256k1_pubkey key;
    must(secp256k1_ec_pubkey_create(oracle, &key, bytes32(secret).data()));
    return serialize(key, 33);
}

bool has_ecdsa_shape(const Signed& item) {
    const auto in_range = [](const Big& n) { return n > 0 && n < secp256k1().r; };
    return item.message.size() == 32 && item.signature.size() == 64 && in_range(r_of(item)) && in_range(s_of(item));
}

Big nonzero_scalar(Random& random) { return 1 + skewed_below(random, secp256k1().r - 1); }

}  // namespace

const ReferenceCurve& secp256k1() {
    static const ReferenceCurve curve(secp256k1_toml);
    return curve;
}

Signed sign_ecdsa(const Big& secret, const Blob& message) {
    secp256k1_ecdsa_recoverable_signature made;
    must(secp256k1_ecdsa_sign_recoverable(oracle, &made, message.data(), bytes32(secret).data(), nullptr, nullptr));
    Blob signature(64);
    int id = 0;
    must(secp256k1_ecdsa_recoverable_signature_serialize_compact(oracle, signature.data(), &id, &made));
    return {message, key_of(secret), signature, static_cast<uint8_t>(id)};
}

Signed sign_schnorr(const Big& secret, const Blob& message) {
    secp256k1_keypair pair;
    must(secp256k1_keypair_create(oracle, &pair, bytes32(secret).data()));
    Blob signature(64);
    must(secp256k1_schnorrsig_sign_custom(oracle, signature.data(), message.data(), message.size(), &pair, nullptr));
    const Blob key = key_of(secret);
    return {message, {key.begin() + 1, key.end()}, signature};
}

std::optional<Signed> with_fitting_key(const Big& z, const Big& r, const Big& s, uint8_t recovery_id) {
    Signed item{bytes32(z), {}, bytes32(r) + bytes32(s), recovery_id};
    const auto [verdict, key] = expected_recovery(item);
    item.key = key;
    return verdict == Verdict::valid ? std::optional(item) : std::nullopt;
}

Signed with_multipliers(const Big& secret, const Big& u1, const Big& u2) {
    const Big &n = secp256k1().r, k = mod(u1 + u2 * secret, n);
    const Blob nonce = key_of(k == 0 ? Big(1) : k);  // if the sum is infinity, no r is right
    const Big r = from_big_endian(std::span(nonce).last(32)), s = mod(r * inverse(u2, n), n);
    return {bytes32(mod(u1 * s, n)), key_of(secret), bytes32(r) + bytes32(s), static_cast<uint8_t>(nonce[0] & 1)};
}

Blob uncompressed(const Blob& key, bool hybrid) {
    secp256k1_pubkey parsed;
    must(secp256k1_ec_pubkey_parse(oracle, &parsed, key.data(), key.size()));
    Blob bytes = serialize(parsed, 65);
    if (hybrid) bytes[0] = 6 + bytes[64] % 2;
    return bytes;
}

Verdict expected_ecdsa(const Signed& item, bool low_s) {
    secp256k1_pubkey key;
    secp256k1_ecdsa_signature signature;
    if (!has_ecdsa_shape(item) || item.key.empty() ||
        secp256k1_ec_pubkey_parse(oracle, &key, item.key.data(), item.key.size()) == 0)
        return Verdict::malformed;
    must(secp256k1_ecdsa_signature_parse_compact(oracle, &signature, item.signature.data()));
    if (!low_s) secp256k1_ecdsa_signature_normalize(oracle, &signature, &signature);
    return secp256k1_ecdsa_verify(oracle, &signature, item.message.data(), &key) == 1 ? Verdict::valid
                                                                                      : Verdict::invalid;
}

Verdict expected_schnorr(const Signed& item) {
    secp256k1_xonly_pubkey key;
    if (item.key.size() != 32 || item.signature.size() != 64 || r_of(item) >= secp256k1().p ||
        s_of(item) >= secp256k1().r || secp256k1_xonly_pubkey_parse(oracle, &key, item.key.data()) == 0)
        return Verdict::malformed;
    return secp256k1_schnorrsig_verify(oracle, item.signature.data(), item.message.data(), item.message.size(), &key) ==
                   1
               ? Verdict::valid
               : Verdict::invalid;
}

std::pair<Verdict, Blob> expected_recovery(const Signed& item) {
    const int id = item.recovery_id == 27 || item.recovery_id == 28 ? item.recovery_id - 27 : item.recovery_id;
    if (!has_ecdsa_shape(item) || id > 3) return {Verdict::malformed, Blob(33)};
    secp256k1_ecdsa_recoverable_signature signature;
    secp256k1_pubkey key;
    must(secp256k1_ecdsa_recoverable_signature_parse_compact(oracle, &signature, item.signature.data(), id));
    if (secp256k1_ecdsa_recover(oracle, &key, &signature, item.message.data()) == 0)
        return {Verdict::invalid, Blob(33)};
    return {Verdict::valid, serialize(key, 33)};
}

std::vector<Signed> ecdsa_cases(Random& random, size_t count) {
    const Big &n = secp256k1().r, &p = secp256k1().p, lambda = power(7, (n - 1) / 3, n);
    const std::array<Big, 7> simple{1, 2, 32, n - 1, lambda, lambda + 1, Big(1) << 128};
    const auto pick = [&] { return simple[random() % simple.size()]; };
    std::vector<Signed> items;
    while (items.size() < count) {
        const Big z = skewed_below(random, Big(1) << 256), secret = nonzero_scalar(random), u = nonzero_scalar(random);
        const auto parity = static_cast<uint8_t>(random() % 2);
        std::optional<Signed> item;
        switch (random() % 6) {
            case 0: item = with_fitting_key(z, nonzero_scalar(random), u, parity); break;
            case 1: item = with_fitting_key(z, skewed_below(random, p - n), u, 2 + parity); break;  // x(R) ≥ n
            case 2: item = with_multipliers(secret, mod(u * secret, n), u); break;  // the two parts are equal
            case 3: item = with_multipliers(pick(), random() % 4 == 0 ? Big(0) : pick(), pick()); break;
            case 4: item = with_multipliers(pick(), u, pick()); break;
            default: item = sign_ecdsa(secret, bytes32(z));
        }
        if (item && expected_ecdsa(*item, false) == Verdict::valid) items.push_back(*item);
    }
    return items;
}

Signed damaged(Signed item, Random& random) {
    const Big &n = secp256k1().r, &p = secp256k1().p;
    Blob& field = *std::array{&item.message, &item.key, &item.signature, &item.signature}[random() % 4];
    const uint64_t kind = random() % 8;
    if (kind == 0 || field.size() < 32) {
        field.resize(std::array{size_t{0}, field.size() / 2, field.size() + 1, size_t{33}, size_t{65}}[random() % 5],
                     1);
    } else if (kind == 1) {
        field[0] = random() % 9;
    } else if (kind < 5) {
        // The first or last number is replaced by one that is at a limit, or the same modulo n or p.
        const std::span<uint8_t> place =
            std::span(field).subspan(random() % 2 == 0 ? field.size() % 32 : field.size() - 32, 32);
        const Big old = from_big_endian(place);
        const std::array<Big, 10> values{0, 5, n, n - 1, p, -1, old + n, old + p, n - old, p - old};
        std::ranges::copy(bytes32(mod(values[random() % values.size()], Big(1) << 256)), place.begin());
    } else {
        field[random() % field.size()] ^= 1 << random() % 8;
    }
    return item;
}

Columns::Columns(const std::vector<Signed>& items) {
    for (const Signed& item : items) {
        messages.push_back(item.message);
        keys.push_back(item.key);
        signatures.push_back(item.signature);
        recovery_ids.push_back({item.recovery_id});
    }
}

}  // namespace secant::test
