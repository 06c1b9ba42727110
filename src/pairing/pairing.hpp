// Products of pairings on a BN or BLS12 curve. All points are valid, public, affine and in the kernels' own form.
#pragma once

#include <vector>

#include "ec/group.hpp"
#include "pairing/codes.h"
#include "runtime/column.hpp"

namespace secant::pairing {

using runtime::Bytes, runtime::Execution;

/// Partners, which name a pair's point of G2: a prepared one, its negative, or one of Products::unprepared.
constexpr uint32_t with(size_t point) { return static_cast<uint32_t>(point << partner_shift); }
constexpr uint32_t against(size_t point) { return with(point) | partner_negated; }
constexpr uint32_t with_unprepared(size_t point) { return with(point) | partner_unprepared; }

/// Partners have 30 bits for an index.
constexpr size_t most_pairs = size_t{1} << 30;

struct Products {
    Bytes g1;                        ///< a point for each pair
    std::vector<uint32_t> partners;  ///< likewise
    std::vector<size_t> ends;        ///< for each product, the pair after its last
    Bytes unprepared{};
};

/// The kernels of one curve, with points of G2 whose lines are kept. Safe to use from many threads.
class Pairing {
public:
    /// Refuses a curve without a pairing. Loads the kernels, and the first time tries them on known answers.
    Pairing(runtime::Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes prepared = {});

    /// Valid for each product that is 1, and else invalid. Products count as progress.
    std::vector<secant_verdict> are_one(Execution& execution, const Products& products) const;
    /// The same, for products that all have these partners.
    std::vector<secant_verdict> are_one(Bytes points, const std::vector<uint32_t>& partners) const;
    /// For each product the coefficients of w⁰ to w⁵, each as two plain numbers.
    std::vector<uint8_t> values(Execution& execution, const Products& products) const;

    const ec::Group g1, g2;

private:
    bool gives_known_answers() const;
    void run(Execution& execution, const Products& products, secant_verdict* verdicts, uint8_t* values) const;

    runtime::Runtime& runtime_;
    size_t point_lines_bytes_;
    const device::Module& module_;
    device::Buffer prepared_;
};

}  // namespace secant::pairing
