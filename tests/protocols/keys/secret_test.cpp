// Public keys, signatures and ECDH, byte for byte against libsecp256k1.
#include <gmock/gmock.h>
#include <secp256k1.h>

#include <set>

#include "protocols/secp256k1/secrets/reference.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

class Keys : public ContextTest {
protected:
    /// Secrets that are out of range, or have a wrong length, lie among the good ones.
    Keys() {
        for (const Big& secret : awkward_secrets(random, 400)) secrets.push_back(bytes32(secret));
        secrets.insert(secrets.end(),
                       {Blob(32), bytes32(n), bytes32(n + 1), Blob(32, 0xff), Blob(31, 1), Blob(33, 1), {}});
        std::shuffle(secrets.begin(), secrets.end(), random);
        for (size_t i = 0; i < secrets.size(); ++i) {
            messages.push_back(bytes32(i % 8 == 0 ? Big(n + i / 8) : skewed_below(random, Big(1) << 256)));
            aux.push_back(random_bytes(random, i % 2 * 32));
        }
    }

    [[nodiscard]] Big number(size_t i) const { return from_big_endian(secrets[i]); }
    [[nodiscard]] bool is_good(size_t i) const { return secrets[i].size() == 32 && number(i) > 0 && number(i) < n; }

    /// `expected` is asked only about good secrets, and returns nothing for an item that is malformed all the same.
    void expect_all(const std::vector<Verdict>& verdicts, const Outputs& outputs,
                    const std::function<Blob(size_t)>& expected) {
        for (size_t i = 0; i < secrets.size(); ++i) {
            const Blob wanted = is_good(i) ? expected(i) : Blob();
            ASSERT_EQ(verdicts[i], wanted.empty() ? Verdict::malformed : Verdict::valid) << i;
            ASSERT_EQ(hex(outputs[i]), hex(wanted.empty() ? Blob(outputs.size) : wanted)) << hex(secrets[i]);
        }
    }

    static Blob in_form(const Blob& key, size_t size) {
        return size == 65 ? uncompressed(key) : Blob(key.end() - static_cast<ptrdiff_t>(size), key.end());
    }

    const Big n = secp256k1().r;
    std::vector<Blob> secrets, messages, aux;
};

TEST_P(Keys, PublicKeysComeInEachForm) {
    for (const size_t size : {32U, 33U, 65U}) {
        Outputs keys(secrets.size(), size);
        expect_all(public_keys(open(1 << 20), secrets, keys), keys,
                   [&](size_t i) { return in_form(times_generator(number(i)), size); });
    }
    Outputs keys(secrets.size(), 33);
    const std::vector<Verdict> verdicts = public_keys(context, secrets, keys, {.reduce = true});
    for (size_t i = 0; i < secrets.size(); ++i) {
        const Blob wanted = secrets[i].size() == 32 ? times_generator(number(i)) : Blob();
        ASSERT_EQ(verdicts[i], wanted.empty() ? Verdict::malformed : Verdict::valid) << i;
        ASSERT_EQ(keys[i], wanted.empty() ? Blob(33) : wanted) << i;
    }
}

TEST_P(Keys, SignaturesInDerAreThoseOfLibsecp256k1) {
    std::vector<PaddedDer> signatures(secrets.size(), PaddedDer{0xee, 0xee});
    const std::vector<Verdict> verdicts = ecdsa_sign(context, messages, secrets, signatures, aux);
    std::set<size_t> sizes;
    for (size_t i = 0; i < secrets.size(); ++i) {
        PaddedDer wanted{};
        size_t size = is_good(i) ? wanted.size() : 0;
        secp256k1_ecdsa_signature parsed;
        ASSERT_TRUE(!is_good(i) ||
                    (secp256k1_ecdsa_signature_parse_compact(secp256k1_context_static, &parsed,
                                                             reference_ecdsa(secrets[i], messages[i], aux[i]).data()) &&
                     secp256k1_ecdsa_signature_serialize_der(secp256k1_context_static, wanted.data(), &size, &parsed)));
        ASSERT_EQ(verdicts[i], is_good(i) ? Verdict::valid : Verdict::malformed) << i;
        ASSERT_EQ(hex(signatures[i]), hex(wanted)) << i;
        ASSERT_EQ(trim_der(signatures[i]).size(), size) << i;
        sizes.insert(size);
    }
    EXPECT_THAT(sizes, testing::IsSupersetOf({0U, 69U, 70U, 71U}));
}

TEST_P(Keys, EcdsaSignaturesAreThoseOfLibsecp256k1) {
    Outputs plain(secrets.size(), 64), recoverable(secrets.size(), 65);
    expect_all(ecdsa_sign(context, messages, secrets, plain), plain, [&](size_t i) {
        const Blob signature = reference_ecdsa(secrets[i], messages[i], {});
        return Blob(signature.begin(), signature.end() - 1);
    });
    messages[5].pop_back();
    aux[6].push_back(0);
    expect_all(ecdsa_sign(context, messages, secrets, recoverable, aux), recoverable,
               [&](size_t i) { return i == 5 || i == 6 ? Blob() : reference_ecdsa(secrets[i], messages[i], aux[i]); });
}

TEST_P(Keys, SchnorrSignaturesAreThoseOfLibsecp256k1AtEveryLength) {
    Outputs signatures(secrets.size(), 64);
    expect_all(schnorr_sign(context, messages, secrets, signatures), signatures,
               [&](size_t i) { return reference_schnorr(secrets[i], messages[i], {}); });
    for (size_t i = 0; i < messages.size(); ++i) messages[i] = random_bytes(random, i < 200 ? i : 1020 + i % 8);
    expect_all(schnorr_sign(context, messages, secrets, signatures, aux), signatures, [&](size_t i) {
        return messages[i].size() > 1024 ? Blob() : reference_schnorr(secrets[i], messages[i], aux[i]);
    });
}

TEST_P(Keys, EcdhIsThatOfLibsecp256k1AndABadPointFailsAlone) {
    std::vector<Blob> points;
    for (size_t i = 0; i < secrets.size(); ++i) {
        const Blob point = times_generator(1 + skewed_below(random, n - 1));
        points.push_back(i % 2 == 0 ? point : uncompressed(point));
    }
    points[0] = Blob{2} + bytes32(5);
    points[1].back() ^= 1;
    points[2] = Blob{2} + bytes32(secp256k1().p + 1);
    points[3].pop_back();
    points[4] = Blob(33);
    for (const size_t size : {32U, 65U}) {
        Outputs hashes(secrets.size(), 32), products(secrets.size(), size);
        const std::vector<Verdict> verdicts = ecdh(context, secrets, points, hashes, products);
        expect_all(verdicts, hashes, [&](size_t i) { return i < 5 ? Blob() : reference_ecdh(secrets[i], points[i]); });
        expect_all(verdicts, products,
                   [&](size_t i) { return i < 5 ? Blob() : in_form(times(number(i), points[i]), size); });
    }
}

TEST_P(Keys, MisuseIsAnErrorThatNamesItsCause) {
    const auto refused = [](const char* cause) { return testing::ThrowsMessage<Error>(testing::HasSubstr(cause)); };
    const std::vector<Bytes<31>> short_ones(secrets.size());
    Outputs outputs(secrets.size(), 65);
    EXPECT_THAT([&] { return public_keys(context, short_ones, outputs); },
                refused("`secrets`: items must have 32 bytes"));
    EXPECT_THAT([&] { return schnorr_sign(context, messages, secrets, outputs); },
                refused("`signatures`: items must have 64"));
    EXPECT_THAT([&] { return ecdsa_sign(context, messages, secrets, outputs, short_ones); },
                refused("`aux`: items must have 0 or 32"));
    EXPECT_EQ(secant_public_keys(context.handle(), 0, {}, SECANT_LOW_S, {}, nullptr, nullptr), SECANT_BAD_ARGUMENT);
    EXPECT_EQ(secant_ecdh(context.handle(), 0, {}, {}, {}, {}, nullptr, nullptr), SECANT_OK);
}

ON_EVERY_BACKEND(Keys);

}  // namespace
}  // namespace secant::test
