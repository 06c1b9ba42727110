// What a report of `audit` or `bench` says about where it came from.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "secant/context.hpp"

namespace secant::cli {

using Json = nlohmann::ordered_json;

/// main() calls this first.
void remember_command(std::span<char* const> arguments);

Json device_json(const DeviceInfo& device);
/// The first members of a report. `kind` is "audit" or "bench".
Json provenance(const char* kind, const Context& context, uint64_t seed);
/// The same as lines of text.
std::string provenance_text(const Json& report);

void print_report(const Json& report);

/// The commit that was built, with "-dirty" after it if the code had changes; or "unknown".
extern const char* const built_commit;
/// The compilers that built it.
extern const char* const built_toolkit;

}  // namespace secant::cli
