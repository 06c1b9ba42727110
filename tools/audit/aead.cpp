// ChaCha20-Poly1305 and BIP-324. The known answers are OpenSSL's.
#include "secant/aead.hpp"

#include "audit/known_signer.hpp"

namespace secant::cli::audit {
namespace {

/// Of two segments, the second cut short.
constexpr size_t text_bytes = 293, sealed_bytes = text_bytes + SECANT_AEAD_OVERHEAD;

/// The operands are texts, keys, nonces and 7 bytes of associated data each.
Work crypt(decltype(aead_seal)* call, size_t in_bytes, size_t out_bytes) {
    return [=](const Context& context, const Operands& in) {
        const Column texts = column(in[0], in_bytes), associated = column(in[3], 7);
        Blob out(texts.size() * out_bytes, 0xa5);
        const Blob verdicts = codes(call(context, column(in[1], 32), column(in[2], 12), texts,
                                         {out.data(), texts.size(), out_bytes}, {&associated}, {}));
        return join({out, verdicts});
    };
}

void aead(Trial& trial) {
    const Work seal = crypt(aead_seal, text_bytes, sealed_bytes), open = crypt(aead_open, sealed_bytes, text_bytes);
    const KnownSigner k;
    const auto with = [&](const Blob& text) -> Operands {
        return {text, k.secret, items(k.message, 12, 0), items(k.secret, 7, 0)};
    };
    const Blob text = items(repeat(k.message, 10), text_bytes, 0);
    const Blob sealed = items(seal(trial.cpu, with(text)), sealed_bytes, 0);
    trial.known([&](const Context& on, const Operands& in) { return items(seal(on, in), 1, sealed_bytes - 32, 32); },
                with(text), hex("2b3ab65bca851d0013196f9595df8e1b708282317353b544a154e9e427d1d5d4"));
    trial.known(open, with(sealed), join({text, {SECANT_VALID}}));
    trial.negative(open, with(flipped(sealed)), join({Blob(text_bytes), {SECANT_INVALID}}));

    Operands many;
    for (const size_t bytes : {text_bytes, size_t{32}, size_t{12}, size_t{7}})
        many.push_back(random_bytes(trial.random, 4 * trial.size * bytes));
    trial.compare(seal, many);
    many[0] = damaged(items(seal(trial.cpu, many), sealed_bytes, 0, 4 * trial.size), sealed_bytes, trial.random);
    trial.compare(open, many);
}

void bip324(Trial& trial) {
    constexpr size_t content_bytes = 5, packet_bytes = content_bytes + SECANT_BIP324_OVERHEAD;
    const KnownSigner k;
    const auto on_one_connection = [&](bool encrypts) -> Work {
        return [&k, encrypts](const Context& context, const Operands& in) {
            Bip324Cipher cipher{};
            std::ranges::copy(k.secret, cipher.length_key);
            std::ranges::copy(k.message, cipher.packet_key);
            const Column given = column(in[0], encrypts ? content_bytes : packet_bytes);
            const size_t count = given.size(), out_bytes = encrypts ? packet_bytes : content_bytes;
            const std::vector ciphers(count, &cipher);
            Blob out(count * out_bytes, 0xa5), decoys(count);
            const Rooms rooms(out.data(), count, out_bytes);
            const Blob verdicts = codes(encrypts ? bip324_encrypt(context, ciphers, given, rooms)
                                                 : bip324_decrypt(context, ciphers, given, rooms, decoys));
            return join({out, verdicts});
        };
    };
    const Work encrypt = on_one_connection(true), decrypt = on_one_connection(false);
    const Blob content = items(k.message, content_bytes, 0);
    const Blob packet = hex("ada5a6afb69ae9b67b6e9ea041cd5095a7a4e64f038211a813");
    trial.known(encrypt, {content}, join({packet, {SECANT_VALID}}));
    trial.known(decrypt, {packet}, join({content, {SECANT_VALID}}));
    trial.negative(decrypt, {flipped(packet)}, join({Blob(content_bytes), {SECANT_INVALID}}));
    trial.compare(encrypt, {random_bytes(trial.random, 16 * trial.size * content_bytes)});  // past a rekeying
}

}  // namespace

std::vector<Operation> aead_operations() {
    return {{"aead", Secrecy::constant_time, Scope::secp256k1, aead},
            {"bip324", Secrecy::constant_time, Scope::secp256k1, bip324}};
}

}  // namespace secant::cli::audit
