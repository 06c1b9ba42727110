// The system's random source, for the weights of batch verification and for blinding factors.
#pragma once

#include <cstddef>
#include <span>

namespace secant::runtime {

void fill_random(std::span<std::byte> bytes);

}  // namespace secant::runtime
