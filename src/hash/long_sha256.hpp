// SHA-256 of long public messages on the host, with the processor's own instructions for it where it has them.
#pragma once

#include <array>
#include <initializer_list>

#include "runtime/column.hpp"

namespace secant::hash {

/// Of the parts, one after another: the digest's words, as Sha256State has them.
std::array<uint32_t, 8> long_sha256(std::initializer_list<runtime::Bytes> parts);

}  // namespace secant::hash
