#include "api/errors.hpp"

#include <array>
#include <cstdio>

#include "device/registers.hpp"
#include "secant/context.h"

namespace secant::api {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> last_error{};

secant_status report(secant_status status, const char* message) noexcept {
    device::wipe_registers();
    std::snprintf(last_error.data(), last_error.size(), "%s", message);
    return status;
}

}  // namespace

secant_status report_success() noexcept {
    device::wipe_registers();
    last_error[0] = '\0';
    return SECANT_OK;
}

secant_status report_exception() noexcept try { throw; } catch (const device::Failure& failure) {
    return report(failure.status, failure.what());
} catch (const std::invalid_argument& refusal) {  // from the generator
    return report(SECANT_BAD_ARGUMENT, refusal.what());
} catch (const std::bad_alloc&) {
    return report(SECANT_OUT_OF_MEMORY, "the host is out of memory");
} catch (const std::length_error&) {
    return report(SECANT_OUT_OF_MEMORY, "the host is out of memory");
} catch (const std::exception& error) {
    return report(SECANT_INTERNAL_ERROR, error.what());
} catch (...) {
    return report(SECANT_INTERNAL_ERROR, "an exception of unknown type");
}

}  // namespace secant::api

const char* secant_last_error() { return secant::api::last_error.data(); }
