// Compressed keys and signatures, by the rules of Ethereum's consensus.
#pragma once

#include "ec/codec.hpp"
#include "runtime/host_bytes.hpp"
#include "runtime/placement.hpp"

namespace secant::bls {

using runtime::append, runtime::Array, runtime::Bytes, runtime::Column, runtime::Execution, runtime::Placement;

/// Keys are in G1 of BLS12-381, and signatures in G2.
ec::Group key_group();
ec::Group signature_group();

/// Into affine points in the kernels' own form, on the host. What does not decode to a point of the curve is malformed.
/// A point outside its group is invalid, and so is infinity as a key. Both become infinity.
void decode(Placement& placement, const ec::Group& group, const ec::Items& items, uint8_t* points,
            secant_verdict* verdicts);

struct Decoded {
    Decoded(Placement& placement, const ec::Group& group, const ec::Items& items)
        : memory(placement.execution.runtime, items.count * group.affine_bytes()), verdicts(items.count) {
        decode(placement, group, items, memory.data(), verdicts.data());
    }

    runtime::HostBytes memory;
    Bytes points = memory.bytes();
    std::vector<secant_verdict> verdicts;
};

/// Whether the bytes decode is judged apart.
inline bool has_infinity_flag(Bytes compressed) { return !compressed.empty() && (compressed[0] & 0x40) != 0; }

inline bool is_infinity(Bytes point) {
    return std::ranges::all_of(point, [](uint8_t byte) { return byte == 0; });
}

inline Bytes point_at(Bytes points, const ec::Group& group, size_t index) {
    return points.subspan(index * group.affine_bytes(), group.affine_bytes());
}

/// Malformed is worse than invalid.
inline void lower_to(secant_verdict& verdict, uint8_t code) { verdict.code = std::max(verdict.code, code); }

}  // namespace secant::bls
