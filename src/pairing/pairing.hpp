// Products of pairings on a BN or BLS12 curve. All points are valid, public, affine and in the kernels' own form.
#pragma once

#include <vector>

#include "ec/group.hpp"
#include "pairing/codes.h"
#include "runtime/column.hpp"
#include "runtime/placement.hpp"

namespace secant::pairing {

using runtime::Bytes, runtime::Execution, runtime::Placement;

/// Partners, which name a pair's point of G2: a prepared one, its negative, or one of Products::unprepared.
constexpr uint32_t with(size_t point) { return static_cast<uint32_t>(point << partner_shift); }
constexpr uint32_t against(size_t point) { return with(point) | partner_negated; }
constexpr uint32_t with_unprepared(size_t point) { return with(point) | partner_unprepared; }

/// Partners have 30 bits for an index.
constexpr size_t most_pairs = size_t{1} << 30;

/// The products, proofs or signatures that a call takes through all its steps together: enough to fill a GPU, and on a
/// CPU few enough to report progress several times a second.
inline size_t slice_length(const runtime::Runtime& runtime) {
    return size_t{runtime.properties().compute_units} * (runtime.properties().is_gpu ? 512 : 128);
}

struct Products {
    Bytes g1;                        ///< a point for each pair
    std::vector<uint32_t> partners;  ///< likewise
    std::vector<size_t> ends;        ///< for each product, the pair after its last
    Bytes unprepared{};
};

/// The pairing of one curve, with points of G2 whose lines are kept. Safe to use from many threads.
class Pairing {
public:
    /// Refuses a curve without a pairing. Loads the CPU's kernels, and the first time tries them on known answers;
    /// those of another device follow when a call needs them.
    Pairing(runtime::Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes prepared = {});

    /// Valid for each product that is 1, and else invalid.
    std::vector<secant_verdict> are_one(Placement& placement, const Products& products) const;
    /// The same on the CPU, for products that all have these partners.
    std::vector<secant_verdict> are_one(Bytes points, const std::vector<uint32_t>& partners) const;
    /// For each product the coefficients of w⁰ to w⁵, each as two plain numbers. On the CPU.
    std::vector<uint8_t> values(const Products& products) const;

    const ec::Group g1, g2;

private:
    /// For each product, a few values of Fp12 that are still to be multiplied and exponentiated.
    struct Factors {
        std::vector<uint8_t> values;
        std::vector<size_t> ends;
    };

    size_t value_bytes() const { return 6 * g2.coordinate_bytes; }
    const device::Module& tested_module(runtime::Runtime& runtime) const;
    Factors miller_loops(Execution& execution, const Products& products) const;
    std::vector<secant_verdict> finish(Execution& execution, const Factors& factors, uint8_t* values) const;

    runtime::Runtime& host_;
    size_t point_lines_bytes_;
    device::Buffer prepared_;  ///< the host's
};

}  // namespace secant::pairing
