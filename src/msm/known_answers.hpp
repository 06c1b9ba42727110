// The checks that a device must pass before its kernels for a group are trusted. They serve any curve: the scalars are
// chosen on the host so that the answer is the generator.
#pragma once

#include "msm/sum.hpp"

namespace secant::msm {

bool points_give_known_answers(const Kit& kit);
bool sums_give_known_answers(const SumKit& kit);

}  // namespace secant::msm
