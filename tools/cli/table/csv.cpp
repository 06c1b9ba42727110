#include "cli/table/csv.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "common/console.hpp"

namespace secant::cli {
namespace {

constexpr size_t most_row_bytes = 16 << 20;
constexpr const char* too_long = "the row is longer than 16 MiB, or a quote is not closed";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

size_t count_line_breaks(std::string_view text) {
    if (text.find('\n') == std::string_view::npos && text.find('\r') == std::string_view::npos) return 0;
    size_t count = 0;
    while (!text.empty()) {
        const char last = take_line(text).back();
        count += last == '\n' || last == '\r' ? 1 : 0;
    }
    return count;
}

}  // namespace

std::string_view Records::cell(const Record& record, size_t index) const {
    if (index >= record.cells) return {};
    std::string_view text = raw_cell(record, index);
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

void Records::clear() {
    text_.clear();
    bounds_.resize(1);
    records_.clear();
}

CsvParser::CsvParser(char separator) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, 1 << 16);
}

CsvParser::~CsvParser() { csv_free(&parser_); }

void CsvParser::parse(std::string_view text, Records& records) {
    if (problem_ != nullptr) return;
    move_cells(incomplete_, records);
    records_ = &records;
    // libcsv reports both characters of CR LF, and cannot say whether spaces stood between them.
    for (size_t size = 0; !text.empty() && problem_ == nullptr; text.remove_prefix(size)) {
        if (text[0] != '\n') after_carriage_return_ = false;
        size = std::min(text.find('\r'), text.size() - 1) + 1;
        feed(text.substr(0, size));
    }
    if (problem_ == nullptr && record_bytes() + parser_.entry_pos > most_row_bytes) problem_ = too_long;
    if (problem_ == nullptr) move_cells(records, incomplete_);
    records_ = &incomplete_;
}

/// libcsv copies a byte at a time, and would take three fifths of a whole command's time.
void CsvParser::take_unquoted_lines(std::string_view& text) {
    const auto separator = static_cast<char>(csv_get_delim(&parser_));
    while (!text.empty() && is_between_records() && parser_.quoted == 0 && problem_ == nullptr) {
        const size_t end = std::min(text.find('\n'), text.size() - 1);
        const std::string_view line = text.substr(0, end);
        if ((text[end] != '\n' && text[end] != '\r') || line.find('"') != std::string_view::npos) return;
        for (size_t first = 0, next = 0; !line.empty() && first <= line.size(); first = next + 1) {
            next = std::min(line.find(separator, first), line.size());
            add_cell(line.substr(first, next - first));
        }
        end_record(text[end], this);
        text.remove_prefix(end + 1);
    }
}

void CsvParser::feed(std::string_view text) {
    take_unquoted_lines(text);
    // Unless it is strict, text after a closing quote leaves the cell open, and the lines that follow vanish in it.
    const auto take = [&](size_t size, unsigned char strictness) {
        csv_set_opts(&parser_, CSV_REPALL_NL | strictness);
        const size_t taken = csv_parse(&parser_, text.data(), size, end_cell, end_record, this);
        if (taken != size && csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
        text.remove_prefix(taken);
    };
    take(text.size(), CSV_STRICT);
    while (!text.empty() && parser_.quoted == 0) {
        take(1, 0);  // such as the quote of 5" disk
        take(text.size(), CSV_STRICT);
    }
    if (!text.empty() && problem_ == nullptr)
        problem_ =
            "a cell begins with a quote, and goes on after the next one; remove them, or put the whole cell in quotes "
            "and double those within it";
}

void CsvParser::finish(Records& records) {
    parse("\n", records);
    if (problem_ == nullptr && !is_between_records()) problem_ = "a quote is not closed";
}

size_t CsvParser::record_bytes() const {
    const std::vector<uint32_t>& bounds = records_->bounds_;
    return bounds.back() - bounds[bounds.size() - 1 - cells_] + cells_;
}

void CsvParser::move_cells(Records& from, Records& to) const {
    const size_t first = from.bounds_.size() - 1 - cells_;
    for (size_t i = first; i < first + cells_; ++i)
        to.bounds_.push_back(to.bounds_.back() + from.bounds_[i + 1] - from.bounds_[i]);
    to.text_.append(from.text_, from.bounds_[first]);
    from.text_.resize(from.bounds_[first]);
    from.bounds_.resize(first + 1);
}

void CsvParser::end_cell(void* text, size_t size, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    if (parser.problem_ != nullptr) return;
    const std::string_view cell(static_cast<const char*>(text), size);
    parser.add_cell(cell);
    parser.line_breaks_ += count_line_breaks(cell);
}

void CsvParser::add_cell(std::string_view cell) {
    records_->text_ += cell;
    records_->bounds_.push_back(static_cast<uint32_t>(records_->text_.size()));
    ++cells_;
}

void CsvParser::end_record(int terminator, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    if (parser.problem_ == nullptr && parser.record_bytes() > most_row_bytes) parser.problem_ = too_long;
    if (parser.problem_ != nullptr) return;
    if (std::exchange(parser.after_carriage_return_, terminator == '\r') && terminator == '\n' && parser.cells_ == 0)
        return;
    Records& records = *parser.records_;
    const auto first = static_cast<uint32_t>(records.bounds_.size() - 1 - parser.cells_);
    if (!std::ranges::all_of(std::string_view(records.text_).substr(records.bounds_[first]), is_blank))
        records.records_.push_back({parser.line_, first, parser.cells_, parser.line_breaks_ != 0});
    parser.line_ += 1 + std::exchange(parser.line_breaks_, 0);
    parser.cells_ = 0;
}

std::string_view take_line(std::string_view& text) {
    auto size =
        static_cast<size_t>(std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
    size = std::min(size + (text.substr(size).starts_with("\r\n") ? 2 : 1), text.size());
    return std::exchange(text, text.substr(size)).substr(0, size);
}

void append_text_cell(std::string& line, std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0; })) {
        line += text;
        return;
    }
    const bool is_formula = std::string_view("=+-@").find(text[0]) != std::string_view::npos;
    const std::string shown = (is_formula ? "'" : "") + printable(text);
    std::string quoted(2 * shown.size() + 2, '\0');
    line.append(quoted, 0, csv_write(quoted.data(), quoted.size(), shown.data(), shown.size()));
}

}  // namespace secant::cli
