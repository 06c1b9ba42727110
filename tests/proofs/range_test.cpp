#include "proofs/oracle.hpp"

namespace secant::test {
namespace {

using enum Verdict;

constexpr size_t tau_at = 132, mu_at = 164;

Blob next_point(const Blob& seed) {
    for (Big x = from_big_endian(seed);; ++x)
        if (power(x * x * x + 7, (secp256k1().p - 1) / 2, secp256k1().p) == 1) return Blob{2} + bytes32(x);
}

const Blob& value_generator() {
    static const Blob point = next_point(sha256(text("Pedersen_generator_H")));
    return point;
}

struct Proved {
    Blob commitment, proof, polynomial;
};

/// Takes whatever does not fit in 63 bits for the last bit. If that is not 0 or 1, it can state the true t̂ and satisfy
/// the inner product, or lie and satisfy the polynomial identity.
Proved prove(Random& random, const Big& value, bool lie) {
    const Big n = secp256k1().r, gamma = random_scalar(random), alpha = random_scalar(random);
    const Blob &h = value_generator(), commitment = sum_of({{value, h}, {gamma, generator}});
    std::vector<Big> a, b;
    Terms g_vector, h_vector, bits{{alpha, generator}};
    for (size_t i = 0; i < 64; ++i) {
        a.emplace_back(i < 63 ? Big(value >> i & 1) : Big(value >> 63));
        for (const auto& [letter, vector] : {std::pair{"G", &g_vector}, {"H", &h_vector}})
            vector->emplace_back(1, next_point(bytes32(tagged("Bulletproof/gen", text(letter) + little_endian(i, 4)))));
        bits.insert(bits.end(), {{a[i], g_vector[i].second}, {a[i] - 1, h_vector[i].second}});
    }
    // Nothing is blinded, and S, T₁ and T₂ are G.
    const Blob first = sum_of(bits), statement = first + generator + commitment;
    const Big y = reduced(tagged("Bulletproof/y", statement)), z = reduced(tagged("Bulletproof/z", statement));
    const Big x = reduced(tagged("Bulletproof/x", generator + generator + bytes32(y) + bytes32(z)));
    Big t = 0, needed = z * z * value - z * z * z * ((Big(1) << 64) - 1);
    for (size_t i = 0; i < 64; ++i) {
        b.emplace_back(power(y, i, n) * (a[i] - 1 + z) + (z * z << i));
        a[i] -= z;
        t += a[i] * b[i];
        needed += (z - z * z) * power(y, i, n);
        h_vector[i].first = inverse(power(y, i, n), n);
    }
    const Blob tau = bytes32(reduced(x * x + x + z * z * gamma)), stated = bytes32(reduced(lie ? needed : t));

    std::array<Blob, 2> sides;
    for (size_t half = 32; half != 0; half /= 2) {
        Blob both;
        for (const size_t side : {size_t{0}, half}) {
            Terms terms{{0, h}};
            for (size_t i = 0; i < half; ++i) terms[0].first += a[side + i] * b[half - side + i];
            for (size_t i = 0; i < 64; ++i) {
                const bool is_g = (i & half) != side;
                const auto& [factor, point] = (is_g ? g_vector : h_vector)[i];
                terms.emplace_back(factor * (is_g ? a : b)[i % (2 * half) ^ half], point);
            }
            const Blob point = sum_of(terms);
            sides[side / half] = sides[side / half] + point;
            both = both + point;
        }
        const Big w = reduced(tagged("Bulletproof/ip", both)), v = inverse(w, n);
        for (size_t i = 0; i < half; ++i) {
            a[i] = reduced(w * a[i] + v * a[half + i]);
            b[i] = reduced(v * b[i] + w * b[half + i]);
        }
        for (size_t i = 0; i < 64; ++i) {
            g_vector[i].first *= (i & half) != 0 ? w : v;
            h_vector[i].first *= (i & half) != 0 ? v : w;
        }
    }
    const Blob g = uncompressed(generator);
    return {commitment,
            first + generator + generator + generator + tau + bytes32(reduced(alpha + x)) + stated + sides[0] +
                sides[1] + bytes32(a[0]) + bytes32(b[0]),
            uncompressed(first) + g + g + g + tau + stated};
}

void add_to_scalar(Blob& proof, size_t at, int amount) {
    const auto scalar = std::span(proof).subspan(at, 32);
    std::ranges::copy(bytes32(reduced(from_big_endian(scalar) + amount)), scalar.begin());
}

using Range = ContextTest;

TEST_P(Range, GivesTheRecordedVerdicts) {
    VECTOR_FILE(path, "peer_range_proof_full.json");
    const Json json = Json::parse(read_file(path));
    std::vector<Blob> commitments, proofs;
    std::vector<Verdict> expected;
    for (const Json& item : json.at("cases")) {
        commitments.push_back(from_hex(item.at("in").at("commitment33")));
        proofs.push_back(from_hex(item.at("in").at("proof")));
        expected.push_back(std::map<int, Verdict>{{0, valid}, {5, malformed}, {6, invalid}}.at(item.at("rc")));
    }
    EXPECT_EQ(expected.size(), 27);
    EXPECT_EQ(ufsecp::range_verify(context, commitments, proofs), expected);
}

TEST_P(Range, RefusesValuesOutOfRangeThatThePolynomialCheckAccepts) {
    const Big limit = Big(1) << 64;
    std::vector<Blob> commitments, proofs, polynomials;
    for (const auto& [value, lie] :
         std::vector<std::pair<Big, bool>>{{0, false}, {limit - 1, false}, {limit, true}, {-1, true}, {limit, false}}) {
        const Proved proved = prove(random, value, lie);
        commitments.push_back(proved.commitment);
        proofs.push_back(proved.proof);
        polynomials.push_back(proved.polynomial);
    }
    EXPECT_EQ(ufsecp::range_verify(context, commitments, proofs),
              (std::vector{valid, valid, invalid, invalid, invalid}));
    EXPECT_EQ(ufsecp::polynomial_check(context, commitments, polynomials, value_generator()),
              (std::vector{valid, valid, valid, valid, invalid}));
}

TEST_P(Range, ErrorsThatWouldCancelWithoutWeightsDoNot) {
    const Proved proved = prove(random, 5, false);
    const auto shifted = [&](int tau, int mu) {
        Blob proof = proved.proof;
        add_to_scalar(proof, tau_at, tau);
        add_to_scalar(proof, mu_at, mu);
        return proof;
    };
    for (const std::vector<Blob>& proofs : std::vector<std::vector<Blob>>{
             {shifted(0, 1), shifted(0, -1)}, {shifted(1, 0), shifted(-1, 0)}, {shifted(1, 1), shifted(1, -1)}})
        EXPECT_EQ(ufsecp::range_verify(context, std::vector(2, proved.commitment), proofs), std::vector(2, invalid));
}

TEST_P(Range, FindsEachBadProofAmongManyUnderAnyCap) {
    const std::array proved{prove(random, 1, false), prove(random, 2, false)};
    for (const auto& [cap, count] : {std::pair<size_t, size_t>{0, 300}, {1 << 20, 12}}) {
        std::vector<Blob> commitments, proofs;
        for (size_t i = 0; i < count; ++i) {
            commitments.push_back(i % 3 == 0 ? uncompressed(proved[i % 2].commitment) : proved[i % 2].commitment);
            proofs.push_back(proved[i % 2].proof);
        }
        std::vector<Verdict> expected(count, valid);
        for (const size_t i : {size_t{0}, count / 2, count - 1}) {
            add_to_scalar(proofs[i], mu_at, 1);
            expected[i] = invalid;
        }
        proofs[1][33] = 4;
        proofs[2].clear();
        commitments[7] = off_curve;
        expected[1] = expected[2] = expected[7] = malformed;
        EXPECT_EQ(ufsecp::range_verify(open(cap), commitments, proofs), expected);
    }
}

ON_EVERY_BACKEND(Range);

}  // namespace
}  // namespace secant::test
