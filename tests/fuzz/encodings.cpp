// The readers of signatures and points, against libsecp256k1 and GMP.
#include <secp256k1.h>

#include "fuzz/readers.hpp"
#include "protocols/ecdsa/der.hpp"
#include "protocols/kzg/fk20/compressing_curve.hpp"
#include "protocols/secp256k1/oracle.hpp"

namespace secant::test {
namespace {

Blob bytes_of(const std::string& text) { return {text.begin(), text.end()}; }
std::string text_of(const Blob& bytes) { return {bytes.begin(), bytes.end()}; }

const Context& cpu() {
    static const Context context("cpu");
    return context;
}

bool der(const std::string& input) {
    const Blob given = bytes_of(input);
    Bytes<64> lax{}, strict{};
    const bool accepted = secant::secp256k1::parse_lax_der(given, lax);
    secp256k1_ecdsa_signature signature;
    if (given.empty() ||
        secp256k1_ecdsa_signature_parse_der(secp256k1_context_static, &signature, given.data(), given.size()) == 0)
        return accepted;
    secp256k1_ecdsa_signature_serialize_compact(secp256k1_context_static, strict.data(), &signature);
    // The strict parser gives zero for a number that is out of range.
    if (from_big_endian(std::span(strict).first(32)) != 0 && from_big_endian(std::span(strict).last(32)) != 0)
        insist(accepted && lax == strict, "strict DER gives the same numbers");
    return accepted;
}

Examples ders() {
    return {text_of(from_hex("3026022100" + std::string(64, 'e') + "020105")),
            text_of(from_hex("308100028200020001020185ff"))};
}

bool key(const std::string& input) {
    const std::vector<Blob> keys{bytes_of(input)};
    Signed item = sign_ecdsa(3, bytes32(1));
    item.key = keys[0];
    const Verdict verdict =
        ecdsa_verify(cpu(), std::vector<Blob>{item.message}, keys, std::vector<Blob>{item.signature})[0];
    insist(verdict == expected_ecdsa(item, false), "libsecp256k1 gives the same verdict");
    return verdict != Verdict::malformed;
}

Examples keys() {
    const Blob one = sign_ecdsa(3, bytes32(1)).key;
    return {text_of(one), text_of(uncompressed(one)), text_of(uncompressed(one, true))};
}

const CompressingCurve& curve_of(size_t size) {
    static const CompressingCurve bls("bls12-381"), bn("bn254");
    return size == bn.size ? bn : bls;
}

/// Whether some point of the subgroup is compressed to these bytes. Both fields have p ≡ 3 (mod 4).
bool is_point(const CompressingCurve& curve, const Blob& bytes) {
    const Big x = mod(mod(from_big_endian(bytes), Big(1) << bits_of(curve.p)), curve.p), square = x * x * x + curve.b;
    const Point point = std::pair(x, power(square, (curve.p + 1) / 4, curve.p));
    if (bytes == curve.compress({})) return true;
    return mod(point->second * point->second - square, curve.p) == 0 &&
           (bytes == curve.compress(point) || bytes == curve.compress(curve.negate(point))) &&
           !curve.multiply(curve.r, point);
}

bool g1(const std::string& input) {
    static const Curve bls("bls12-381"), bn("bn254");
    const Curve& curve = input.size() == bn.coordinate_bytes() ? bn : bls;
    const Blob given = bytes_of(input);
    Bytes<size_t{3} * 48> jacobian{};
    const bool accepted = all_valid(g1_decompress(cpu(), curve, std::vector<Blob>{given}, jacobian.data()));
    insist(accepted == is_point(curve_of(given.size()), given), "just the subgroup's points are accepted");
    insist(!accepted || g1_compress(cpu(), curve, jacobian.data(), 1) == given, "a point is written as it was read");
    return accepted;
}

Examples g1_points() {
    Examples examples;
    for (const size_t size : {32, 48})
        for (const int k : {0, 1, -2}) examples.push_back(text_of(curve_of(size).times_generator(k)));
    return examples;
}

}  // namespace

std::vector<Reader> encoding_readers() { return {{"der", der, ders}, {"key", key, keys}, {"g1", g1, g1_points}}; }

}  // namespace secant::test
