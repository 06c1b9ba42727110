// secant bench --merge: reports side by side.
#include <fmt/format.h>

#include "bench/bench.hpp"
#include "common/console.hpp"
#include "common/input_file.hpp"
#include "common/provenance.hpp"
#include "text/json.hpp"

namespace secant::cli::bench {
namespace {

struct Row {
    std::string job;
    size_t size;
    std::string timed;
    std::vector<std::string> cells;
};

struct Merged {
    std::string legend;
    std::vector<std::string> headings;
    std::vector<Row> rows;  ///< in the order in which they first appear

    void add(const Json& report, size_t columns) {
        if (report.at("report") != "bench") throw InputError("it is a report of another kind");
        const size_t column = headings.size();
        headings.push_back(
            fmt::format("[{}] {}", column + 1, printable(report.at("device").at("id").get<std::string>())));
        legend += fmt::format("[{}] {}\n", column + 1, provenance_text(report));
        for (const Json& result : report.at("results").get_ref<const Json::array_t&>())
            for (const auto& [key, timed] :
                 {std::pair("with_transfers", "with transfers"), std::pair("without_transfers", "without transfers")}) {
                if (result.at(key).is_null()) continue;
                const Row named{printable(result.at("job").get<std::string>()), result.at("size"), timed,
                                std::vector<std::string>(columns)};
                auto row = std::ranges::find_if(rows, [&](const Row& other) {
                    return other.job == named.job && other.size == named.size && other.timed == named.timed;
                });
                if (row == rows.end()) row = rows.insert(row, named);
                row->cells[column] = fmt::format("{:.3f}", 1e3 * result.at(key).at("median_seconds").get<double>());
            }
    }
};

}  // namespace

Exit merge(const std::vector<std::string>& files) {
    Merged merged;
    for (const std::string& path : files) {
        const WholeFile file(path, 1);
        const std::string_view content = file.text();
        try {
            merged.add(text::parse_json(content), files.size());
        } catch (const std::exception& error) {
            file.refuse(std::string("cannot be merged as a report of `secant bench --json`: ") + error.what());
        }
    }

    const auto print = [](const std::string& job, const std::string& size, const std::string& timed,
                          const std::vector<std::string>& cells) {
        fmt::print("{:<32}{:>9}  {:<18}", job, size, timed);
        for (const std::string& cell : cells) fmt::print(" {:>14}", cell.empty() ? "-" : cell);
        fmt::print("\n");
    };
    fmt::print("{}Median milliseconds.\n\n", merged.legend);
    print("job", "size", "timed", merged.headings);
    for (const Row& row : merged.rows) print(row.job, std::to_string(row.size), row.timed, row.cells);
    return Exit::ok;
}

}  // namespace secant::cli::bench
