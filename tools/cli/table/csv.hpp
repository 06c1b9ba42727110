// CSV text to records, a chunk at a time. Lines without quotes are split here, and all others by libcsv.
#pragma once

#include <csv.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace secant::cli {

/// Records whose cells lie one after another in one string.
class Records {
public:
    struct Record {
        size_t line;  ///< on which it begins, as its parser counts
        uint32_t first_cell, cells;
        bool has_line_break;
    };

    /// As it is written, but for its quotes, and perhaps the spaces around it.
    [[nodiscard]] std::string_view raw_cell(const Record& record, size_t index) const {
        const uint32_t* const bound = &bounds_[record.first_cell + index];
        return {text_.data() + bound[0], bound[1] - bound[0]};
    }
    /// Without the spaces and line breaks around it. Empty if the record has no such cell.
    [[nodiscard]] std::string_view cell(const Record& record, size_t index) const;
    [[nodiscard]] const std::vector<Record>& all() const { return records_; }

    /// Keeps the memory.
    void clear();

private:
    friend class CsvParser;

    std::string text_;
    std::vector<uint32_t> bounds_{0};
    std::vector<Record> records_;
};

/// Takes any line ending, quotes, spaces around cells, and a quote within a cell that does not begin with one. Leaves
/// out records whose cells are all empty.
class CsvParser {
public:
    explicit CsvParser(char separator);
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser();

    /// Appends the records that the text completes. After a problem it does nothing.
    void parse(std::string_view text, Records& records);
    /// At the end of the input.
    void finish(Records& records);

    /// What is wrong with the record that begins on `line()`; or null.
    [[nodiscard]] const char* problem() const { return problem_; }
    /// On which the record begins that is not yet complete. The first is 0.
    [[nodiscard]] size_t line() const { return line_; }
    /// After a line ending, whether it was outside quotes.
    [[nodiscard]] bool is_between_records() const { return cells_ == 0 && parser_.entry_pos == 0; }

private:
    /// `text` has no carriage return but at its end.
    void feed(std::string_view text);
    void take_unquoted_lines(std::string_view& text);
    void add_cell(std::string_view cell);
    static void end_cell(void* text, size_t size, void* self);
    static void end_record(int terminator, void* self);
    [[nodiscard]] size_t record_bytes() const;
    /// Moves the cells of the incomplete record.
    void move_cells(Records& from, Records& to) const;

    csv_parser parser_{};
    Records incomplete_;
    Records* records_ = &incomplete_;  ///< that has those cells now
    uint32_t cells_ = 0;
    size_t line_ = 0, line_breaks_ = 0;
    bool after_carriage_return_ = false;
    const char* problem_ = nullptr;
};

/// Takes the first line off the text, with its ending.
std::string_view take_line(std::string_view& text);

/// As a cell that any reader takes for this text, and no spreadsheet for a formula.
void append_text_cell(std::string& line, std::string_view text);

}  // namespace secant::cli
