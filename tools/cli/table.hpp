// A table with named columns, read row by row from a CSV file as people save it.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "cli/csv.hpp"

namespace secant::cli {

/// A name in lower case, without spaces, hyphens and underscores.
std::string normalized(const std::string& name);

struct Row {
    size_t number;  ///< among the data rows, from 1
    size_t line;
    std::vector<std::string> cells;  ///< one for each column that was asked for
    std::string problem;             ///< if its cells do not line up with the header; they are then empty
};

/// The header is the first row, within 64 KiB, that names all the columns. Names match whatever their letter case,
/// spaces, hyphens and underscores. That row decides the separator: comma, semicolon, tab or bar. Throws InputError.
class Table {
public:
    static constexpr size_t max_row_bytes = 16 << 20;

    /// "-" is standard input.
    Table(const std::string& path, std::vector<std::string> columns);

    std::optional<Row> next();

    /// "file:line", for messages.
    [[nodiscard]] std::string place(size_t line) const;
    [[nodiscard]] const std::string& column(size_t index) const { return columns_[index]; }
    /// The share of the file that has been read, if its size is known.
    [[nodiscard]] std::optional<double> progress() const;

private:
    std::string read_block();
    void find_header(std::string_view start);
    std::vector<std::string> missing_from(const Record& record) const;
    void take_header(const Record& header);

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::vector<std::string> columns_;
    std::unique_ptr<CsvParser> parser_;
    std::vector<size_t> positions_;
    size_t header_width_ = 0, rows_ = 0, bytes_read_ = 0, file_size_ = 0;
    bool finished_ = false;
};

}  // namespace secant::cli
