// Products of pairings of a caller's points, which may be anything.
#pragma once

#include "pairing/pairing.hpp"

namespace secant::pairing {

/// A product with a point that is not valid is malformed. The arrays are on the host, and product j ends before pair
/// ends[j]. It begins the execution's progress, which counts products.
void check_products(Execution& execution, const Pairing& pairing, const runtime::Array& g1, const runtime::Array& g2,
                    const std::vector<size_t>& ends, secant_verdict* verdicts);

}  // namespace secant::pairing
