#include "cli/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <cstring>

#include "common/exit_status.hpp"

namespace secant::cli {
namespace {

constexpr size_t block_bytes = 64 << 10;

}  // namespace

std::string normalized(const std::string& name) {
    std::string letters;
    for (const char c : name)
        if (c != ' ' && c != '_' && c != '-') letters += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return letters;
}

Table::Table(const std::string& path, std::vector<std::string> columns)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose),
      columns_(std::move(columns)) {
    if (!file_) throw InputError(fmt::format("{}: {}", name_, std::strerror(errno)));
    if (struct stat status{}; fstat(fileno(file_.get()), &status) == 0 && S_ISREG(status.st_mode))
        file_size_ = static_cast<size_t>(status.st_size);
    const std::string start = read_block();
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    find_header(std::string_view(start).substr(start.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

std::string Table::read_block() {
    std::string block(block_bytes, '\0');
    block.resize(std::fread(block.data(), 1, block.size(), file_.get()));
    if (std::ferror(file_.get()) != 0) throw InputError(fmt::format("{}: {}", name_, std::strerror(errno)));
    bytes_read_ += block.size();
    return block;
}

std::vector<std::string> Table::missing_from(const Record& record) const {
    std::vector<std::string> missing;
    for (const std::string& column : columns_)
        if (std::ranges::count(record.cells, normalized(column), normalized) == 0) missing.push_back(column);
    return missing;
}

void Table::find_header(std::string_view start) {
    std::vector<std::string> fewest_missing = columns_;
    size_t nearest_line = 1;
    for (const char separator : {',', ';', '\t', '|'}) {
        parser_ = std::make_unique<CsvParser>(separator);
        parser_->parse(start);
        if (std::feof(file_.get()) != 0) parser_->parse("\n");
        for (std::deque<Record>& records = parser_->records; !records.empty();) {
            const Record record = std::move(records.front());
            records.pop_front();
            std::vector<std::string> missing = missing_from(record);
            if (missing.empty()) return take_header(record);
            if (missing.size() >= fewest_missing.size()) continue;
            fewest_missing = std::move(missing);
            nearest_line = record.line;
        }
    }
    if (start.empty()) throw InputError(name_ + ": the file is empty");
    if (fewest_missing.size() < columns_.size())
        throw InputError(
            fmt::format("{}: the header has no column '{}'", place(nearest_line), fmt::join(fewest_missing, "' or '")));
    throw InputError(fmt::format("{}: no header with the columns '{}'; the file must be CSV, in UTF-8", place(1),
                                 fmt::join(columns_, "', '")));
}

void Table::take_header(const Record& header) {
    header_width_ = header.cells.size();
    for (const std::string& column : columns_) {
        if (std::ranges::count(header.cells, normalized(column), normalized) > 1)
            throw InputError(fmt::format("{}: the header has more than one column '{}'", place(header.line), column));
        positions_.push_back(static_cast<size_t>(std::ranges::find(header.cells, normalized(column), normalized) -
                                                 header.cells.begin()));
    }
}

std::optional<Row> Table::next() {
    while (parser_->records.empty()) {
        if (finished_) return std::nullopt;
        if (parser_->pending_bytes() > max_row_bytes)
            throw InputError(place(parser_->pending_line()) +
                             ": the row is longer than 16 MiB, or a quote is not closed");
        const std::string block = read_block();
        parser_->parse(block);
        finished_ = block.empty();
        if (finished_ && !parser_->finish())
            throw InputError(place(parser_->pending_line()) + ": a quote is not closed");
    }
    Record record = std::move(parser_->records.front());
    parser_->records.pop_front();

    Row row{++rows_, record.line, std::vector<std::string>(columns_.size()), ""};
    std::vector<std::string>& cells = record.cells;
    while (cells.size() > header_width_ && cells.back().empty()) cells.pop_back();
    if (cells.size() > header_width_ || cells.size() <= std::ranges::max(positions_)) {
        row.problem = fmt::format("the row has {} cells, and the header {}", cells.size(), header_width_);
        return row;
    }
    for (size_t i = 0; i < positions_.size(); ++i) row.cells[i] = std::move(cells[positions_[i]]);
    return row;
}

std::string Table::place(size_t line) const { return fmt::format("{}:{}", name_, line); }

std::optional<double> Table::progress() const {
    if (file_size_ == 0) return std::nullopt;
    return std::min(static_cast<double>(bytes_read_) / static_cast<double>(file_size_), 1.0);
}

}  // namespace secant::cli
