#include "protocols/groth16/zkey.hpp"

#include <bit>

#include "codegen/prelude/cpp.h"
#include "protocols/groth16/records.h"

namespace secant::groth16 {
namespace {

/// Null unless it is one of the two that snarkjs has.
CurvePointer curve_with_order(const codegen::Number& r) {
    for (const char* name : {"bn254", "bls12-381"})
        if (CurvePointer curve = codegen::open_curve(name); curve->scalar.p == r) return curve;
    return nullptr;
}

std::vector<uint8_t> bytes_of(Section& section, size_t count) {
    std::vector<uint8_t> bytes(count);
    section.read(bytes);
    return bytes;
}

}  // namespace

Zkey::Zkey(const Source& file) : source(file), container_(file, "zkey", 1) {
    const uint64_t protocol = container_.section(1).integer();
    source.require(protocol == 1, "it is a key for {}, not for Groth16",
                   protocol == 2    ? "PLONK"
                   : protocol == 10 ? "fflonk"
                                    : fmt::format("protocol {}", protocol));

    Section header = container_.section(2);
    const codegen::Number q = header.modulus(), r = header.modulus();
    const CurvePointer curve = curve_with_order(r);
    source.require(curve != nullptr && curve->base.p == q, "its curve is neither BN254 nor BLS12-381");
    wires = header.integer();
    public_values = header.integer();
    domain_size = header.integer();
    source.require(public_values < wires, "it has {} wires, too few for the constant and {} public values", wires,
                   public_values);
    source.require(wires <= most_wires, "it has {} wires, and the limit is 2^30", wires);
    source.require(std::has_single_bit(domain_size), "its domain's size, {}, is no power of two", domain_size);
    source.require(domain_size <= largest_domain, "its domain has {} points, and the limit is 2^27", domain_size);

    const size_t g1 = ec::Group(curve).affine_bytes(), g2 = 2 * g1;
    header.require_left(3 * g1 + 3 * g2);
    verifying = {source.name(), curve, layout_montgomery, bytes_of(header, g1), {}, {}, {}, {}};
    beta1 = bytes_of(header, g1);
    verifying.beta = bytes_of(header, g2);
    verifying.gamma = bytes_of(header, g2);
    delta1 = bytes_of(header, g1);
    verifying.delta = bytes_of(header, g2);

    coefficients();
    for (const Query query : {query_a, query_b1, query_b2})
        points(query).require_left(wires * group(query).affine_bytes());
    points(query_c).require_left((wires - public_values - 1) * g1);
    points(query_h).require_left(domain_size * g1);
    Section inputs = container_.section(3);
    inputs.require_left((public_values + 1) * g1);
    verifying.inputs = bytes_of(inputs, inputs.left);
}

Section Zkey::coefficients() const {
    Section section = container_.section(4);
    const uint64_t count = section.integer();
    section.require_left(count * sizeof(Coefficient));
    return section;
}

Array witness_values(Bytes wtns, const codegen::NamedCurve& curve) {
    const Source source(wtns, "the witness");
    const Container container(source, "wtns", 2);
    Section header = container.section(1);
    const codegen::Number r = header.modulus();
    if (r != curve.scalar.p) {
        const CurvePointer other = curve_with_order(r);
        source.require(false, "it is for {}, and the key for {}", other ? other->name : "another field", curve.name);
    }
    const uint64_t count = header.integer();
    const Section values = container.section(2);
    values.require_left(count * scalar_bytes);
    return Array::on_host(wtns.data() + values.offset, count, scalar_bytes);
}

}  // namespace secant::groth16
