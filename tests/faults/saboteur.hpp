// Decides which requests to the simulated card fail.
#pragma once

#include "secant/types.h"

namespace secant::test {

/// Throws a device::Failure if this request is to fail.
void request(const char* what, secant_status status = SECANT_DEVICE_FAILED);

size_t faults_so_far();

}  // namespace secant::test
