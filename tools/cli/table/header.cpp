#include "cli/table/header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "common/exit_status.hpp"

namespace secant::cli {
namespace {

using Names = std::vector<std::string>;

/// The record with which a text begins.
struct Candidate {
    Candidate(std::string_view text, char separator) {
        constexpr size_t most_lines = 16;  // or the search would take quadratic time
        CsvParser parser(separator);
        Records records;
        do {
            const std::string_view line = take_line(text);
            parser.parse(line, records);
            if (text.empty()) parser.finish(records);
            bytes += line.size();
        } while (++lines < most_lines && parser.problem() == nullptr && !parser.is_between_records());
        is_broken = !parser.is_between_records();
        for (const Records::Record& record : records.all())
            for (size_t i = 0; i < record.cells; ++i) names.push_back(normalized(records.cell(record, i)));
    }

    Names names;
    size_t bytes = 0, lines = 0;
    bool is_broken;
};

/// Says why there is no header, by the line that came nearest to one.
class Nearest {
public:
    /// Returns whether the record has all the columns.
    bool weigh(size_t number, std::string_view line, const Candidate& record, const Names& columns) {
        const std::string letters = record.is_broken ? normalized(line) : "";
        Names missing;
        for (const std::string& column : columns)
            if (const std::string name = normalized(column);
                std::ranges::count(record.names, name) == 0 && letters.find(name) == std::string::npos)
                missing.push_back(column);
        if (const size_t found = columns.size() - missing.size(); found > most_found_) {
            most_found_ = found;
            cause = record.is_broken
                        ? fmt::format("{}: the header has a stray quote", number)
                        : fmt::format("{}: the header has no column '{}'", number, fmt::join(missing, "' or '"));
        }
        return missing.empty() && !record.is_broken;
    }

    std::string cause;

private:
    size_t most_found_ = 0;
};

/// Without a byte-order mark, and a last line that may go on in the file.
std::string_view whole_lines(std::string_view start) {
    if (start.size() == Header::within_bytes)
        start = start.substr(0, start.find_last_of("\r\n", start.size() - (start.ends_with('\r') ? 2 : 1)) + 1);
    return start.substr(start.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

}  // namespace

std::string normalized(std::string_view name) {
    std::string letters;
    for (const char c : name)
        if (c != ' ' && c != '_' && c != '-') letters += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return letters;
}

Header::Header(const std::string& file, std::string_view start, const std::vector<Columns>& forms) {
    if (start.empty()) throw InputError(file + ": the file is empty");
    const std::string_view text = whole_lines(start);
    Nearest nearest;
    const auto is_header = [&](size_t number, std::string_view rest) {
        for (const char each : {',', ';', '\t', '|'}) {
            const Candidate record(rest, each);
            for (form = 0; form < forms.size(); ++form) {
                if (!nearest.weigh(number, rest.substr(0, record.bytes), record, forms[form].needed)) continue;
                take(fmt::format("{}:{}", file, number), record.names, forms[form]);
                separator = each;
                end = static_cast<size_t>(rest.data() - start.data()) + record.bytes;
                next_line = number + record.lines;
                return true;
            }
        }
        return false;
    };
    size_t first_line = 1;
    std::string_view rest = text;
    for (; !rest.empty() && !is_header(first_line, rest); ++first_line) take_line(rest);
    if (rest.empty() && !nearest.cause.empty()) throw InputError(file + ":" + nearest.cause);
    if (rest.empty())
        throw InputError(
            fmt::format("{}:1: no header with the columns '{}'; the file must be CSV, in UTF-8 and not "
                        "compressed",
                        file, fmt::join(forms[0].needed, "', '")));
    rest = text;
    for (size_t number = 1; number < next_line; ++number)
        if (reads_as_row(take_line(rest), 0))
            throw InputError(
                fmt::format(number < first_line
                                ? fmt::runtime("{}:{}: this line reads as data, but the header is below it, on line "
                                               "{}; move the header to the top, or remove this line")
                                : fmt::runtime("{}:{}: this line reads as data, but a stray quote joins it to the "
                                               "header on line {}"),
                            file, number, first_line));
}

void Header::take(const std::string& place, const Names& names, const Columns& columns) {
    for (const Names* list : {&columns.needed, &columns.optional})
        for (const std::string& column : *list) {
            const std::string name = normalized(column);
            const auto count = std::ranges::count(names, name);
            if (count > 1) throw InputError(fmt::format("{}: the header has more than one column '{}'", place, column));
            positions.push_back(count == 0 ? absent : std::ranges::find(names, name) - names.begin());
        }
    needed_ = columns.needed.size();
    width_ = names.size();
    least_width_ = std::ranges::max(std::span(positions).first(needed_)) + 1;
}

std::string Header::misfit(const Records& records, const Records::Record& record) const {
    size_t cells = record.cells;
    while (cells > width_ && records.cell(record, cells - 1).empty()) --cells;
    if (cells >= least_width_ && cells <= width_) return "";
    return fmt::format("the row has {} cells, and the header {}", cells, width_);
}

bool Header::reads_as_row(std::string_view line, size_t least_cells) const {
    constexpr size_t hash_digits = 64;
    const auto reads = [&](std::string_view text) {
        CsvParser parser(separator);
        Records records;
        parser.parse(text, records);
        parser.finish(records);
        if (records.all().empty() || records.all()[0].cells < least_cells) return false;
        size_t values = 0;
        for (const size_t position : std::span(positions).first(needed_)) {
            const std::string_view cell = records.cell(records.all()[0], position);
            if (cell.find_first_not_of("0123456789abcdefABCDEFxX ") != std::string_view::npos) continue;
            if (cell.size() >= hash_digits) return true;
            if (cell.find_first_of("0123456789") != std::string_view::npos) ++values;  // unlike "Feb"
        }
        return 2 * values > needed_;
    };
    if (static_cast<size_t>(std::ranges::count(line, separator)) + 1 < least_cells) return false;
    std::string unquoted(line);
    return reads(line) || (std::erase(unquoted, '"') != 0 && reads(unquoted));
}

bool Header::hides_a_row(const Records& records, const Records::Record& record) const {
    if (!record.has_line_break) return false;
    for (size_t i = 0; i < record.cells; ++i) {
        if (std::ranges::count(std::span(positions).first(needed_), i) != 0) continue;
        std::string_view rest = records.raw_cell(record, i);
        const size_t last_break = rest.find_last_of("\r\n");
        if (last_break == std::string_view::npos) continue;
        // Between two stray quotes in one column lie the end of a row, whole rows, and the beginning of another.
        std::string ends(rest.substr(last_break + 1));
        rest = rest.substr(0, last_break + 1);
        ends += take_line(rest);
        if (reads_as_row(ends, std::max<size_t>(least_width_, 2))) return true;
        while (!rest.empty())
            if (reads_as_row(take_line(rest), least_width_)) return true;
    }
    return false;
}

}  // namespace secant::cli
