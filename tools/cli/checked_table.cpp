#include "cli/checked_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_future.hpp>
#include <chrono>
#include <future>
#include <map>

#include "cli/table.hpp"
#include "common/console.hpp"
#include "common/hex.hpp"

namespace secant::cli {
namespace {

/// Enough to fill a GPU. Two blocks are in memory at a time.
constexpr size_t block_rows = 1 << 16, block_bytes = 64 << 20;
constexpr size_t most_explanations = 20;

struct Rows {
    std::vector<Row> rows;
    std::optional<double> progress;
    std::exception_ptr error;  ///< that ended the reading, after these rows
};

Rows read_rows(Table& table) {
    Rows read;
    try {
        for (size_t bytes = 0; read.rows.size() < block_rows && bytes < block_bytes;) {
            std::optional<Row> row = table.next();
            if (!row) break;
            for (const std::string& cell : row->cells) bytes += cell.size();
            read.rows.push_back(std::move(*row));
        }
    } catch (const InputError&) {
        read.error = std::current_exception();
    }
    read.progress = table.progress();
    return read;
}

std::string decode_cell(const std::string& text, const TableCheck::Input& input, std::vector<uint8_t>& bytes) {
    if (const std::string problem = parse_hex(text, bytes); !problem.empty())
        return fmt::format("'{}' {}", input.name, problem);
    if (input.sizes.empty() || std::ranges::count(input.sizes, bytes.size()) != 0) return "";
    return fmt::format("'{}' has {} bytes, not {}", input.name, bytes.size(), fmt::join(input.sizes, " or "));
}

/// Notes in each row what is wrong with it.
Block decode(std::vector<Row>& rows, const std::vector<TableCheck::Input>& inputs) {
    Block block(inputs.size(), Block::value_type(rows.size()));
    for (size_t i = 0; i < rows.size(); ++i) {
        for (size_t column = 0; column < inputs.size() && rows[i].problem.empty(); ++column)
            rows[i].problem = decode_cell(rows[i].cells[column], inputs[column], block[column][i]);
        if (rows[i].problem.empty()) continue;
        for (auto& column : block) column[i].clear();
    }
    return block;
}

}  // namespace

const char* name_of(Verdict verdict) {
    return verdict == Verdict::valid ? "valid" : verdict == Verdict::invalid ? "invalid" : "malformed";
}

Exit check_table(const DeviceChoice& choice, const std::string& file, const TableCheck& check) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::string> names(check.inputs.size());
    std::ranges::transform(check.inputs, names.begin(), &TableCheck::Input::name);
    Table table(file, names);
    const Context context = choice.open();
    fmt::print("row,{}\n", check.output_header);

    ProgressBar bar;
    std::map<Verdict, size_t> totals;
    size_t done = 0;
    // One thread reads all blocks. New threads would get glibc's heaps in turn, and leave each as large as a block.
    boost::asio::thread_pool reader(1);
    const auto read_block = [&] {
        return boost::asio::post(reader, boost::asio::use_future([&] { return read_rows(table); }));
    };
    for (Rows read = read_block().get(); !read.rows.empty() || read.error;) {
        std::future<Rows> following;
        if (!read.error) following = read_block();
        std::vector<std::string> printed(read.rows.size());
        const std::vector<Verdict> verdicts = check.judge(context, decode(read.rows, check.inputs), printed);
        for (size_t i = 0; i < verdicts.size(); ++i) {
            const Row& row = read.rows[i];
            fmt::print("{},{}\n", row.number, printed[i]);
            if (++totals[verdicts[i]] <= most_explanations && verdicts[i] == Verdict::malformed)
                fmt::print(stderr, "secant: {}: row {} is malformed: {}\n", table.place(row.line), row.number,
                           row.problem.empty() ? check.malformed : row.problem);
        }
        if (read.error) std::rethrow_exception(read.error);
        done += verdicts.size();
        bar.show(read.progress, fmt::format("{} rows", done));
        read = following.get();
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    fmt::print(stderr, "{} valid, {} invalid, {} malformed{}; {:.2f} s on {}\n", totals[Verdict::valid],
               totals[Verdict::invalid], totals[Verdict::malformed],
               totals[Verdict::malformed] > most_explanations
                   ? fmt::format(" (the first {} explained)", most_explanations)
                   : "",
               elapsed.count(), context.device().id);
    return totals[Verdict::valid] == done ? Exit::ok : Exit::bad_item;
}

}  // namespace secant::cli
