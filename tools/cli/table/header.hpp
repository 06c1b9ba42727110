// A table's header: where it is, and what it says about the lines around it.
#pragma once

#include <optional>

#include "cli/table/csv.hpp"

namespace secant::cli {

/// A name in lower case, without spaces, hyphens and underscores.
std::string normalized(std::string_view name);

/// The columns of one form that a table may have.
struct Columns {
    std::vector<std::string> needed, optional{};
};

/// The first record that names all the needed columns of a form. It decides the separator: comma, semicolon, tab or
/// bar.
struct Header {
    static constexpr size_t within_bytes = 64 << 10, absent = SIZE_MAX;

    /// `start` is the file's first `within_bytes`, or all of it. Throws InputError if it has no header, or a row of
    /// data above it.
    Header(const std::string& file, std::string_view start, const std::vector<Columns>& forms);

    /// Why a record's cells do not line up with the header; empty if they do.
    [[nodiscard]] std::string misfit(const Records& records, const Records::Record& record) const;
    /// Whether a stray quote has joined a row to one of the record's cells, and no check of its values would show it.
    [[nodiscard]] bool hides_a_row(const Records& records, const Records::Record& record) const;

    size_t form = 0;
    char separator = ',';
    std::vector<size_t> positions;  ///< of the needed columns, and then of the optional ones
    size_t end = 0, next_line = 1;  ///< where the rows begin: in bytes, and in lines from 1

private:
    void take(const std::string& place, const std::vector<std::string>& names, const Columns& columns);
    /// Whether most of its needed cells are numbers or hex, or one is as long as a hash. It has `least_cells` or more.
    [[nodiscard]] bool reads_as_row(std::string_view line, size_t least_cells) const;

    size_t needed_ = 0, width_ = 0, least_width_ = 0;
};

}  // namespace secant::cli
