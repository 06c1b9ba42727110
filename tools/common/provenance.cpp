#include "common/provenance.hpp"

#include <sys/utsname.h>

#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>

#include "common/console.hpp"

namespace secant::cli {
namespace {

std::string command_line;

/// As a shell would need it.
std::string quoted(const std::string& word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("-_.,:=/+").find(static_cast<char>(c)) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, plain)) return word;
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
    return text + "'";
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 16> text{};
    std::strftime(text.data(), text.size(), "%F", gmtime_r(&now, &parts));
    return text.data();
}

}  // namespace

void remember_command(std::span<char* const> arguments) {
    command_line = "secant";
    for (size_t i = 1; i < arguments.size(); ++i) command_line += " " + quoted(arguments[i]);
}

Json device_json(const DeviceInfo& device) {
    return {{"id", device.id},
            {"name", device.name},
            {"driver", device.driver},
            {"is_gpu", device.is_gpu},
            {"compute_units", device.compute_units},
            {"memory", device.memory}};
}

Json provenance(const char* kind, const Context& context, uint64_t seed) {
    utsname system{};
    uname(&system);
    return {{"report", kind},
            {"version", secant_version()},
            {"commit", built_commit},
            {"toolkit", built_toolkit},
            {"system", std::string(system.sysname) + " " + system.machine},
            {"date", today()},
            {"command", command_line},
            {"seed", seed},
            {"device", device_json(context.device())},
            {"memory_cap", context.memory_cap()}};
}

std::string provenance_text(const Json& report) {
    const auto text = [](const Json& object, const char* key) { return printable(object.at(key).get<std::string>()); };
    const Json& device = report.at("device");
    return text(device, "id") + ": " + text(device, "name") + " (" + text(device, "driver") + ")\nSecant " +
           text(report, "version") + ", commit " + text(report, "commit") + "; " + text(report, "toolkit") + "; " +
           text(report, "system") + "\n" + text(report, "date") + ", seed " + report.at("seed").dump() + ": " +
           text(report, "command") + "\n";
}

void print_report(const Json& report) { std::puts(report.dump(2, ' ', false, Json::error_handler_t::replace).c_str()); }

}  // namespace secant::cli
