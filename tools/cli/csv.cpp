#include "cli/csv.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace secant::cli {

CsvParser::CsvParser(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, 1 << 16);
}

CsvParser::~CsvParser() { csv_free(&parser_); }

void CsvParser::parse(std::string_view text) {
    if (csv_parse(&parser_, text.data(), text.size(), end_cell, end_record, this) != text.size())
        throw std::bad_alloc();
}

bool CsvParser::finish() {
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser_, end_cell, end_record, this) == 0;
}

void CsvParser::end_cell(void* text, size_t size, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    std::string_view cell(static_cast<const char*>(text), size);
    if (cell.find('\n') != std::string_view::npos) parser.line_ += static_cast<size_t>(std::ranges::count(cell, '\n'));
    // The parser trims only outside quotes.
    constexpr std::string_view blank = " \t\r\n";
    cell.remove_prefix(std::min(cell.find_first_not_of(blank), cell.size()));
    parser.pending_.cells.emplace_back(cell.substr(0, cell.find_last_not_of(blank) + 1));
    parser.pending_bytes_ += size + sizeof(std::string);
}

void CsvParser::end_record(int terminator, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    const bool ends_crlf = std::exchange(parser.after_carriage_return_, terminator == '\r') && terminator == '\n' &&
                           parser.pending_.cells.empty();
    if (!ends_crlf) ++parser.line_;
    Record record = std::exchange(parser.pending_, {parser.line_, {}});
    parser.pending_bytes_ = 0;
    parser.pending_.cells.reserve(record.cells.size());
    if (!std::ranges::all_of(record.cells, &std::string::empty)) parser.records.push_back(std::move(record));
}

}  // namespace secant::cli
