// The setups that a process has loaded. Some clients load one for every call, so an equal one is shared, and the last
// one stays after it is freed.
#pragma once

#include "compat/ckzg/settings.hpp"

namespace secant::ckzg {

/// Without points, the mainnet's. One that has had a failure is never shared, so a new load tries its device again.
std::shared_ptr<Settings> shared_setup(const std::optional<KzgPoints>& points, uint64_t precompute);

void release_last_setup();

}  // namespace secant::ckzg
