// The checks that a device must pass before its transforms are trusted.
#pragma once

#include "curves/modules.hpp"
#include "poly/workspace.hpp"

namespace secant::ntt {

bool scalars_give_known_answers(poly::Workspace& space, const device::Module& module, const curves::Curve& curve);
bool points_give_known_answers(poly::Workspace& space, const device::Module& module, const curves::Curve& curve);

}  // namespace secant::ntt
