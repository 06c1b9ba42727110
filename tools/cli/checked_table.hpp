// The loop of every subcommand that gives a verdict for each row of a table.
#pragma once

#include "cli/table/table.hpp"
#include "common/exit_status.hpp"
#include "secant/batch.hpp"

namespace secant::cli {

/// Of a batch.
struct Judgement {
    std::vector<Verdict> verdicts;
    /// Appends what follows a row's number and comma, on any thread. By default, the name of its verdict.
    std::function<void(size_t row, Verdict verdict, std::string& line)> print{};
};

struct TableCheck {
    Decoder decoder;
    double row_seconds;         ///< that one core takes
    std::string output_header;  ///< after "row,"
    std::string malformed;      ///< what is wrong with a row that the library finds malformed
    /// A row that could not be decoded has empty fields, and must come out malformed.
    std::function<Judgement(const Context&, const Batch&)> judge;
    std::function<void()> before_summary = [] {};
};

/// Reads, judges and prints at once, in memory that does not grow with the file. Ends with a summary.
Exit check_table(const DeviceChoice& choice, Table& table, const TableCheck& check);

const char* name_of(Verdict verdict);

/// Names the first bad rows of a table on standard error, and counts all.
class BadRows {
public:
    /// `what` follows the row's number. `cause` is that of a row that was decoded.
    BadRows(const Table& table, std::string what, std::string cause)
        : table_(table), what_(std::move(what)), cause_(std::move(cause)) {}

    /// Those that are malformed.
    void add(const Batch& batch, std::span<const Verdict> verdicts);
    /// For the summary.
    [[nodiscard]] std::string remark() const;

    size_t count = 0;

private:
    const Table& table_;
    std::string what_, cause_;
};

}  // namespace secant::cli
