#include "bench/frost_signings.hpp"

#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

using Blob = std::vector<uint8_t>;
using Numbers = std::vector<Bytes<32>>;
using Parts = std::initializer_list<std::span<const uint8_t>>;

Blob joined(Parts parts) {
    Blob all;
    for (const std::span<const uint8_t> part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

Blob domain(const std::string& purpose) {
    const std::string text = "FROST-secp256k1-SHA256-v1" + purpose;
    return {text.begin(), text.end()};
}

Numbers reversed(Numbers numbers) {
    for (Bytes<32>& number : numbers) std::ranges::reverse(number);
    return numbers;
}

/// Works on all items at once. Scalars are little-endian.
struct Batches {
    Numbers hash(size_t count, const std::function<Blob(size_t)>& message) const {
        std::vector<Blob> messages(count);
        for (size_t i = 0; i < count; ++i) messages[i] = message(i);
        Numbers digests(count);
        check(secant_hash(context.handle(), SECANT_SHA256, count, Column(messages).of(count), Output(digests).of(count),
                          nullptr));
        return digests;
    }

    Numbers apply(secant_primitive operation, const Numbers& a, const Numbers& b) const {
        Numbers results(a.size());
        apply_primitive(context, {operation, SECANT_SCALARS}, a, b, results);
        return results;
    }

    Numbers multiply_add(const Numbers& a, const Numbers& b, const Numbers& c) const {
        return apply(SECANT_ADD, apply(SECANT_MULTIPLY, a, b), c);
    }

    /// RFC 9380's hash_to_field.
    Numbers hash_to_scalars(const std::string& purpose, size_t count,
                            const std::function<Blob(size_t)>& message) const {
        Blob tail = domain(purpose);
        tail.push_back(static_cast<uint8_t>(tail.size()));
        const Numbers start = hash(count, [&](size_t i) {
            return joined({Bytes<64>{}, message(i), Bytes<3>{0, 48, 0}, tail});
        });
        const Numbers high = hash(count, [&](size_t i) { return joined({start[i], Bytes<1>{1}, tail}); });
        Numbers low = hash(count, [&](size_t i) {
            Bytes<32> mixed{};
            std::ranges::transform(start[i], high[i], mixed.begin(), std::bit_xor<>());
            return joined({mixed, Bytes<1>{2}, tail});
        });
        for (Bytes<32>& number : low) {
            std::shift_right(number.begin(), number.end(), 16);
            std::fill_n(number.begin(), 16, 0);
        }
        Bytes<32> shift{};
        shift[16] = 1;
        return multiply_add(reversed(high), Numbers(count, shift), reversed(low));
    }

    std::vector<Bytes<33>> points(const Numbers& scalars) const {
        const size_t n = scalars.size();
        std::vector<Bytes<33>> keys(n);
        std::vector<secant_verdict> verdicts(n);
        const Numbers secrets = reversed(scalars);
        check(secant_public_keys(context.handle(), n, Column(secrets).of(n), 0, Output(keys).of(n), verdicts.data(),
                                 nullptr));
        return keys;
    }

    /// Of each signing's two numbers.
    Numbers sums(const Numbers& pairs) const {
        const size_t n = pairs.size() / 2;
        Numbers results(n);
        apply_primitive(context, {SECANT_ADD, SECANT_SCALARS}, {&pairs[0], n, 32, 64}, {&pairs[1], n, 32, 64}, results);
        return results;
    }

    const Context& context;
};

}  // namespace

FrostPairs::FrostPairs(const Context& context, size_t signings, uint64_t seed) : signers(signings, 2) {
    const Batches all{context};
    const size_t n = 2 * signings;
    auto draw = [&, drawn = uint64_t{0}](size_t count) mutable {
        Numbers numbers(count);
        fill_scalars(Curve("secp256k1"), Distribution::uniform, 4 * seed + drawn++, {numbers[0].data(), 32 * count});
        return numbers;
    };
    const Numbers d = draw(n), e = draw(n), secrets = draw(n);
    messages = draw(signings);
    hiding = all.points(d);
    binding = all.points(e);
    keys = all.points(secrets);

    Numbers coefficients(n, {2});  // Lagrange's, which are 2 and −1
    identifiers.resize(n);
    for (size_t i = 0; i < n; ++i) identifiers[i].back() = 1 + i % 2;
    const Bytes<32> minus_one = all.apply(SECANT_SUBTRACT, {{0}}, {{1}})[0];
    for (size_t i = 1; i < n; i += 2) coefficients[i] = minus_one;
    const Numbers parts = all.apply(SECANT_MULTIPLY, coefficients, secrets);
    group_keys = all.points(all.sums(parts));

    const Numbers of_messages = all.hash(signings, [&](size_t i) { return joined({domain("msg"), messages[i]}); });
    const Numbers of_lists = all.hash(signings, [&](size_t i) {
        return joined({domain("com"), identifiers[0], hiding[2 * i], binding[2 * i], identifiers[1], hiding[2 * i + 1],
                       binding[2 * i + 1]});
    });
    const Numbers factors = all.hash_to_scalars("rho", n, [&](size_t i) {
        return joined({group_keys[i / 2], of_messages[i / 2], of_lists[i / 2], identifiers[i]});
    });
    const Numbers nonces = all.multiply_add(factors, e, d);
    const std::vector<Bytes<33>> commitments = all.points(all.sums(nonces));
    const Numbers challenges = all.hash_to_scalars("chal", n, [&](size_t i) {
        return joined({commitments[i / 2], group_keys[i / 2], messages[i / 2]});
    });
    shares = reversed(all.multiply_add(challenges, parts, nonces));
}

}  // namespace secant::cli::bench
