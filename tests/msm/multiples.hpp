// The oracle's points, for tests that name the namespace `msm` and so cannot include the public function of that name.
#pragma once

#include <map>

#include "support/numbers.hpp"

namespace secant::test {

/// k·G in Montgomery form, for k from −most to most.
std::map<int, Blob> small_multiples(const std::string& curve, bool on_g2, int most);

}  // namespace secant::test
