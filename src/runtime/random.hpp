// The system's random source, for weights that whoever made the input must not be able to predict.
#pragma once

#include <cstddef>
#include <span>

namespace secant::runtime {

void fill_random(std::span<std::byte> bytes);

}  // namespace secant::runtime
