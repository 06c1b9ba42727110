// The .zkey and .wtns files of snarkjs. docs/groth16.md describes them.
#pragma once

#include "ec/group.hpp"
#include "protocols/groth16/container.hpp"

namespace secant::groth16 {

using runtime::Array, runtime::Execution, runtime::Pointer, runtime::Runtime;
using CurvePointer = std::shared_ptr<const codegen::NamedCurve>;

/// With these, BN254 has a root of twice the domain's order, and every index fits 31 bits.
constexpr size_t largest_domain = size_t{1} << 27, most_wires = size_t{1} << 30;

/// What a key says for verifiers. Its points have not been checked.
struct VerifyingKey {
    std::string name;  ///< of its file, for messages
    CurvePointer curve;
    uint32_t layout;
    std::vector<uint8_t> alpha, beta, gamma, delta;
    std::vector<uint8_t> inputs;  ///< IC: a point for the constant 1, and one for each public value
};

/// The lists of points that a proof sums, with the number of the section that has each.
enum Query : size_t { query_a, query_c, query_b1, query_b2, query_h, queries };
constexpr std::array<uint32_t, queries> query_sections{5, 8, 6, 7, 9};

/// A key whose header has been read, and whose sections have the sizes that it implies.
class Zkey {
public:
    /// The source must outlive it.
    explicit Zkey(const Source& file);

    ec::Group group(Query query) const {
        return ec::Group(verifying.curve, query == query_b2 ? codegen::Group::g2 : codegen::Group::g1);
    }
    Section points(Query query) const { return container_.section(query_sections[query]); }
    /// After their count.
    Section coefficients() const;

    const Source& source;
    VerifyingKey verifying;
    std::vector<uint8_t> beta1, delta1;  ///< in G1, and Montgomery form
    size_t wires, public_values, domain_size;

private:
    Container container_;
};

/// The values in a .wtns file, which stay where they are. Refuses one of another field.
Array witness_values(Bytes wtns, const codegen::NamedCurve& curve);

}  // namespace secant::groth16
