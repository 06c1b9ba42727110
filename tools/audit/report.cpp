#include "audit/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "common/provenance.hpp"

namespace secant::cli::audit {
namespace {

constexpr const char* row_format = "{:<28}{:>6}{:>10}{:>9}{:>15}  {}\n";

const char* secrecy_of(const Operation& operation) {
    return operation.secrecy == Secrecy::constant_time ? "constant time" : "public inputs";
}

std::string verdict_of(const Result& result) {
    return !result.findings.failures.empty() ? "failed" : result.not_run.empty() ? "passed" : "not run";
}

Json to_json(const Result& result) {
    const Findings& found = result.findings;
    Json entry{{"name", result.operation.name}, {"secrecy", secrecy_of(result.operation)},
               {"result", verdict_of(result)},  {"known", found.known},
               {"negative", found.negative},    {"compared", found.compared},
               {"faults_caught", found.caught}, {"digest", fmt::format("{:016x}", found.digest)}};
    if (!found.failures.empty()) entry["failures"] = found.failures;
    if (!result.not_run.empty()) entry["reason"] = result.not_run;
    return entry;
}

}  // namespace

Report::Report(const Context& device, const Context& cpu, const Settings& settings)
    : device_(device), cpu_(cpu), settings_(settings), text_(settings.json ? stderr : stdout) {
    fmt::print(text_, "{}Batches of {}, compared with the CPU ({}), on {}.\n\n",
               provenance_text(provenance("audit", device, settings.seed)), settings.size, cpu.device().driver,
               fmt::join(settings.curves, ", "));
    fmt::print(text_, row_format, "operation", "known", "negative", "with CPU", "faults caught", "result");
}

void Report::add(const Result& result) {
    const Findings& found = result.findings;
    fmt::print(text_, row_format, result.operation.name, found.known, found.negative, found.compared, found.caught,
               verdict_of(result));
    for (const std::string& failure : found.failures) fmt::print(text_, "    {}\n", failure);
    if (!result.not_run.empty()) fmt::print(text_, "    {}\n", result.not_run);
    std::fflush(text_);
    results_.push_back(result);
}

bool Report::finish() const {
    const auto count = [&](const char* verdict) { return std::ranges::count(results_, verdict, verdict_of); };
    fmt::print(text_, "\nOperations: {} passed, {} failed, {} not run.\n", count("passed"), count("failed"),
               count("not run"));
    if (settings_.json) {
        Json report = provenance("audit", device_, settings_.seed);
        report.update({{"reference", device_json(cpu_.device())},
                       {"size", settings_.size},
                       {"curves", settings_.curves},
                       {"passed", count("failed") + count("not run") == 0}});
        for (const Result& result : results_) report["operations"].push_back(to_json(result));
        print_report(report);
    }
    return count("failed") == 0;
}

void print_list(const std::vector<Operation>& operations, bool json) {
    Json list;
    for (const Operation& operation : operations) {
        list.push_back({{"name", operation.name}, {"secrecy", secrecy_of(operation)}});
        if (!json) fmt::print("{:<28}{}\n", operation.name, secrecy_of(operation));
    }
    if (json) print_report(list);
}

}  // namespace secant::cli::audit
