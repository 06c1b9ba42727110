// Published vectors in CSV without quotes.
#pragma once

#include <map>
#include <sstream>

#include "support/environment.hpp"

namespace secant::test {

/// Each row's cells, by the names in the header.
inline std::vector<std::map<std::string, std::string>> read_vector_table(const std::filesystem::path& path) {
    std::istringstream lines(read_file(path));
    std::vector<std::string> names;
    std::vector<std::map<std::string, std::string>> rows;
    for (std::string line, cell; std::getline(lines, line);) {
        std::istringstream cells(line.substr(0, line.find('\r')));
        if (names.empty()) {
            while (std::getline(cells, cell, ',')) names.push_back(cell);
            continue;
        }
        rows.emplace_back();
        for (const std::string& name : names) std::getline(cells, rows.back()[name], ',');
    }
    return rows;
}

}  // namespace secant::test
