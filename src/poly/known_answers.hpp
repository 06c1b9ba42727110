// The check that a device must pass before its polynomial operations are trusted.
#pragma once

#include "curves/modules.hpp"
#include "poly/workspace.hpp"

namespace secant::poly {

bool gives_known_answers(Workspace& space, const device::Module& module, const curves::Curve& curve);

}  // namespace secant::poly
