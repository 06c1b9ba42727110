// The checks that the kernels of transforms must pass on a device before their results are trusted.
#pragma once

#include "ntt/request.hpp"

namespace secant::ntt {

bool scalars_give_known_answers(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve);
bool points_give_known_answers(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve);

}  // namespace secant::ntt
