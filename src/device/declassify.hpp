// The one place where a value that came from secrets becomes public.
#pragma once

#include <cstddef>

namespace secant::device {

/// Host code may branch on these bytes from here on. It does nothing itself: the constant-time test replaces it, and
/// reports any branch or address that depends on a secret and did not pass through it.
void declassify(const void* bytes, size_t size);

}  // namespace secant::device
