#include "msm/multiples.hpp"

#include "ec/group_oracle.hpp"

namespace secant::test {

std::map<int, Blob> small_multiples(const std::string& curve, bool on_g2, int most) {
    const GroupOracle on(curve, on_g2 ? Group::g2 : Group::g1);
    std::map<int, Blob> multiples;
    for (int k = -most; k <= most; ++k) multiples[k] = on.multiple(k, Form::montgomery);
    return multiples;
}

}  // namespace secant::test
