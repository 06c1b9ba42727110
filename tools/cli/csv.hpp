// CSV text to records, a block at a time.
#pragma once

#include <csv.h>

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace secant::cli {

struct Record {
    size_t line = 1;  ///< on which it begins
    std::vector<std::string> cells;
};

/// Takes any line ending, quotes, and spaces around cells. Leaves out records whose cells are all empty.
class CsvParser {
public:
    explicit CsvParser(char separator);
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser();

    /// Appends to `records` those that the text completes.
    void parse(std::string_view text);
    /// At the end of the input. False if a quote is still open.
    bool finish();

    /// Of the record that is not yet complete.
    [[nodiscard]] size_t pending_line() const { return pending_.line; }
    [[nodiscard]] size_t pending_bytes() const { return pending_bytes_ + parser_.entry_pos; }

    std::deque<Record> records;

private:
    static void end_cell(void* text, size_t size, void* self);
    static void end_record(int terminator, void* self);

    csv_parser parser_{};
    Record pending_;
    size_t pending_bytes_ = 0, line_ = 1;
    bool after_carriage_return_ = false;
};

}  // namespace secant::cli
