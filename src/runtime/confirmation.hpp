// Clients punish whoever sent a bad item, so a device's rejections are judged again by the CPU.
#pragma once

#include "runtime/progress.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

/// Calls `judge`, on any thread, for the items that are not valid: all of them up to 8 for each core, and beyond that a
/// random choice. If a verdict differs, the device is refused.
void confirm_rejections(Runtime& runtime, Progress& progress, std::span<const secant_verdict> verdicts,
                        std::string_view what, const std::function<secant_verdict(size_t item)>& judge);

}  // namespace secant::runtime
