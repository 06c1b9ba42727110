// The loop of every subcommand that gives a verdict for each row of a table of byte strings.
#pragma once

#include <functional>

#include "common/subcommand.hpp"
#include "secant/batch.hpp"

namespace secant::cli {

/// Some rows, by columns.
using Block = std::vector<std::vector<std::vector<uint8_t>>>;

struct TableCheck {
    struct Input {
        std::string name;
        std::vector<size_t> sizes;  ///< that a cell may have, in bytes; any, if none is given
    };
    std::vector<Input> inputs;
    std::string output_header;  ///< after "row,"
    std::string malformed;      ///< what is wrong with a row that the library finds malformed

    /// Judges the rows, and gives what to print for each after its number. A row that could not be read has empty
    /// cells, and must come out malformed.
    std::function<std::vector<Verdict>(const Context&, const Block&, std::vector<std::string>& printed)> judge;
};

/// Reads, judges and prints block by block, so memory does not grow with the file. Ends with a summary.
Exit check_table(const DeviceChoice& choice, const std::string& file, const TableCheck& check);

const char* name_of(Verdict verdict);

}  // namespace secant::cli
