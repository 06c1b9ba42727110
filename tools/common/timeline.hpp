// Where a run's time goes. Nothing is printed unless the variable SECANT_TIMELINE is set.
#pragma once

namespace secant::cli {

/// Prints "timeline: EVENT: 0.123456 s, 789 KiB" on standard error: the time since the program was loaded, and the peak
/// of resident memory so far.
void mark_time(const char* event);
/// Since the program was loaded.
double elapsed_seconds();

}  // namespace secant::cli
