// Which of a curve's groups is meant.
#pragma once

namespace secant::codegen {

enum class Group { g1, g2 };

}  // namespace secant::codegen
