// Refusing a caller's arguments, and a device's answers.
#pragma once

#include <fmt/format.h>

#include "device/declassify.hpp"
#include "device/failure.hpp"
#include "runtime/verdicts.h"

namespace secant::runtime {

using device::Failure;

/// Throws SECANT_BAD_ARGUMENT.
template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> message, Values&&... values) {
    throw Failure(SECANT_BAD_ARGUMENT, fmt::format(message, std::forward<Values>(values)...));
}

template <class... Values>
void require(bool holds, fmt::format_string<Values...> otherwise, Values&&... values) {
    if (!holds) refuse(otherwise, std::forward<Values>(values)...);
}

/// What the parameter `name` points to.
template <class Object>
Object& required(Object* pointer, const char* name) {
    require(pointer != nullptr, "`{}` is NULL", name);
    return *pointer;
}

inline void require_flags(unsigned flags, unsigned allowed) {
    if ((flags & ~allowed) != 0) refuse("`flags` has {:#x} set, which this call does not know", flags & ~allowed);
}

static_assert(int{verdict_valid} == SECANT_VALID && int{verdict_invalid} == SECANT_INVALID &&
              int{verdict_malformed} == SECANT_MALFORMED);

/// A kernel's code as a verdict. Even that of a secret item is public.
inline secant_verdict public_verdict_of(uint8_t code) {
    if (code < verdict_valid || code > verdict_malformed)
        throw Failure(SECANT_DEVICE_FAILED, "the device returned no verdict for an item");
    return {code};
}

/// The same for a code that follows from secrets.
inline secant_verdict verdict_of(uint8_t code) {
    device::declassify(&code, sizeof code);
    return public_verdict_of(code);
}

}  // namespace secant::runtime
