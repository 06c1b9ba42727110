// Where exceptions end: the edge of the C interface.
#pragma once

#include <algorithm>

#include "runtime/errors.hpp"

namespace secant::api {

using runtime::require;
using runtime::required;

/// Records the exception being handled for secant_last_error, and returns its status. Both wipe the vector registers.
secant_status report_exception() noexcept;
secant_status report_success() noexcept;

/// Every exported function runs its body through this.
template <class Body>
secant_status guarded(Body body) noexcept try {
    body();
    return report_success();
} catch (...) {
    return report_exception();
}

/// For a call that gives verdicts: if it fails, none of them stands.
template <class Body>
secant_status guarded_verdicts(secant_verdict* verdicts, size_t count, Body body) noexcept {
    const secant_status status = guarded([&] {
        if (count != 0) required(verdicts, "verdicts");
        body();
    });
    if (status != SECANT_OK && verdicts != nullptr) std::fill_n(verdicts, count, secant_verdict{SECANT_UNCHECKED});
    return status;
}

/// For a call that makes an object: `*place` is what `make()` returns, or null if that fails.
template <class Object, class Make>
secant_status guarded_create(Object** place, const char* name, Make make) noexcept {
    return guarded([&] {
        required(place, name) = nullptr;
        *place = make();
    });
}

inline secant_monitor or_default(const secant_monitor* monitor) {
    return monitor != nullptr ? *monitor : secant_monitor{};
}

}  // namespace secant::api
