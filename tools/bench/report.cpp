#include "bench/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "common/provenance.hpp"

namespace secant::cli::bench {
namespace {

constexpr const char* row_format = "{:<32}{:>9}  {:<28}{:>34}{:>13}\n";

struct Spread {
    explicit Spread(std::vector<double> samples) {
        std::ranges::sort(samples);
        median = (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
        min = samples.front();
        max = samples.back();
    }
    double median, min, max;
};

Json to_json(const std::vector<double>& samples, size_t size) {
    if (samples.empty()) return nullptr;
    const Spread spread(samples);
    return {{"median_seconds", spread.median},
            {"min_seconds", spread.min},
            {"max_seconds", spread.max},
            {"items_per_second", static_cast<double>(size) / spread.median}};
}

std::string rate_text(double rate) {
    return rate < 1e5 ? fmt::format("{:.1f}", rate) : fmt::format("{:.3f} M", rate / 1e6);
}

}  // namespace

void print_heading(const Context& context, const Settings& settings) {
    fmt::print("{}{} samples, each on new data. Every result is checked.\n\n",
               provenance_text(provenance("bench", context, settings.seed)), settings.samples);
    fmt::print(row_format, "job", "size", "timed", "ms: median [min – max]", "per second");
}

void print_rows(const Result& result) {
    const auto print = [&](bool first, const std::string& what, const std::vector<double>& samples) {
        if (samples.empty()) return;
        const Spread spread(samples);
        fmt::print(row_format, first ? result.job : "", first ? std::to_string(result.size) : "", what,
                   fmt::format("{:.3f} [{:.3f} – {:.3f}]", spread.median * 1e3, spread.min * 1e3, spread.max * 1e3),
                   rate_text(static_cast<double>(result.size) / spread.median));
    };
    print(true, "with transfers", result.seconds);
    print(false, "without transfers", result.kernel_seconds);
    print(false, result.peer, result.peer_seconds);
    if (!result.ran_on.empty())
        fmt::print("{:<43}on {}{}\n", "", result.ran_on,
                   result.host_memory ? fmt::format(", in {} MiB of host memory", *result.host_memory >> 20) : "");
    std::fflush(stdout);
}

void print_json(const Context& context, const Settings& settings, const std::vector<Result>& results) {
    Json report = provenance("bench", context, settings.seed);
    report.update({{"samples", settings.samples}, {"results", Json::array()}});
    for (const Result& result : results) {
        Json peer = to_json(result.peer_seconds, result.size);
        if (!peer.is_null()) peer["name"] = result.peer;
        report["results"].push_back({{"job", result.job},
                                     {"size", result.size},
                                     {"with_transfers", to_json(result.seconds, result.size)},
                                     {"without_transfers", to_json(result.kernel_seconds, result.size)},
                                     {"peer", peer}});
        if (!result.ran_on.empty()) report["results"].back()["ran_on"] = result.ran_on;
        if (result.host_memory) report["results"].back()["host_memory"] = *result.host_memory;
    }
    print_report(report);
}

}  // namespace secant::cli::bench
