// The pairing of BLS12-381, on the CPU.
#pragma once

#include <vector>

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::pairing {

/// The size of the curve's parameter: r = z⁴ − z² + 1.
constexpr uint64_t z = 0xd201000000010000;
constexpr size_t compressed_g2_bytes = 96, affine_g1_bytes = 96;

/// Names a point of G2Points, or its negative.
constexpr uint32_t with(size_t point) { return static_cast<uint32_t>(2 * point); }
constexpr uint32_t against(size_t point) { return with(point) + 1; }

/// Points of G2, each with the lines of its Miller loop. Safe to use from many threads.
class G2Points {
public:
    G2Points(runtime::Runtime& cpu, runtime::Bytes compressed);

    /// Those of point_codes.h. A point that is not valid counts as infinity.
    const std::vector<uint8_t>& codes() const { return codes_; }

    /// `g1` has affine points of G1 in Montgomery form, in runs of as many as there are partners. For each run, 1 if
    /// the product of its pairings with the partners is 1, else 0.
    std::vector<uint8_t> products_are_one(runtime::Bytes g1, const std::vector<uint32_t>& partners) const;

private:
    runtime::Runtime& cpu_;
    const device::Module& module_;
    std::vector<uint8_t> codes_;
    device::Buffer prepared_;
};

}  // namespace secant::pairing
