// Where exceptions end: the edge of the C interface.
#pragma once

#include <algorithm>

#include "device/failure.hpp"

namespace secant::api {

/// Records the exception being handled for secant_last_error, and returns its status.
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
        device::require_argument(verdicts != nullptr || count == 0, "the place for the verdicts is null");
        body();
    });
    if (status != SECANT_OK && verdicts != nullptr) std::fill_n(verdicts, count, secant_verdict{SECANT_UNCHECKED});
    return status;
}

inline secant_monitor or_default(const secant_monitor* monitor) {
    return monitor != nullptr ? *monitor : secant_monitor{};
}

}  // namespace secant::api
