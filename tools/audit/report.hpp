// Printing the audit's results.
#pragma once

#include "audit/audit.hpp"
#include "audit/trial.hpp"

namespace secant::cli::audit {

struct Result {
    Operation operation;
    Findings findings{};
    std::string not_run{};  ///< why: a compiler that it needs is missing
};

/// The text goes to standard output as results come; or, if JSON is to follow there, to standard error.
class Report {
public:
    Report(const Context& device, const Context& cpu, const Settings& settings);
    void add(const Result& result);
    /// Returns whether nothing failed.
    [[nodiscard]] bool finish() const;

private:
    const Context &device_, &cpu_;
    const Settings& settings_;
    std::FILE* text_;
    std::vector<Result> results_;
};

void print_list(const std::vector<Operation>& operations, bool json);

}  // namespace secant::cli::audit
