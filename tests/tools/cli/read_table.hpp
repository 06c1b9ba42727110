// All that the command's reader makes of a table, as text.
#pragma once

#include <algorithm>
#include <tuple>

#include "cli/table/table.hpp"
#include "common/exit_status.hpp"

namespace secant::test {

struct ReadTable {
    ReadTable(const std::string& path, const std::vector<std::string>& columns, cli::Chunking chunking) {
        try {
            cli::Table table(path, {{.needed = columns}}, chunking);
            table.start({columns.size() + 1, copy_cells});
            while (const std::optional<cli::Batch> batch = table.next())
                for (const cli::Chunk& chunk : batch->chunks)
                    for (size_t i = 0; i < chunk.size(); ++i) add(chunk, i);
        } catch (const cli::InputError& error) {
            refusal = error.what();
        }
    }
    bool operator==(const ReadTable&) const = default;
    friend std::ostream& operator<<(std::ostream& out, const ReadTable& read) {
        for (const auto& [number, line, cells] : read.rows) out << "row " << number << " on line " << line << "; ";
        return out << read.refusal;
    }

    /// Each has its number, its line and its cells; no cells if they do not fit the header.
    std::vector<std::tuple<size_t, size_t, std::vector<std::string>>> rows;
    std::string refusal;

private:
    /// The first field shows that the row was decoded.
    static std::string copy_cells(cli::Cells cells, cli::Fields& fields) {
        fields.add(1);
        for (const std::string_view cell : cells) std::ranges::copy(cell, fields.add(cell.size()).begin());
        return "";
    }

    void add(const cli::Chunk& chunk, size_t row) {
        std::vector<std::string> cells;
        for (size_t i = 1; i < chunk.width && !chunk.field(row, 0).empty(); ++i)
            cells.emplace_back(chunk.field(row, i).begin(), chunk.field(row, i).end());
        rows.emplace_back(chunk.first_number + row, chunk.lines[row], std::move(cells));
    }
};

}  // namespace secant::test
