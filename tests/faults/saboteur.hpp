// Decides which requests to the simulated GPU fail, or go wrong.
#pragma once

#include <optional>
#include <string_view>

#include "secant/types.h"

namespace secant::test {

struct WrongBits {
    size_t offset;
    uint8_t mask;
    size_t argument;
};

/// Throws a device::Failure if this request is to fail.
void request(const char* what, secant_status status = SECANT_DEVICE_FAILED);

/// Where this launch is to leave wrong bits, if anywhere.
std::optional<WrongBits> miscomputed_byte(std::string_view kernel);

size_t faults_so_far();

}  // namespace secant::test
