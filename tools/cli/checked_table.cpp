#include "cli/checked_table.hpp"

#include <fmt/format.h>

#include "common/printer.hpp"
#include "common/timeline.hpp"

namespace secant::cli {
namespace {

void print_rows(Printer& printer, const Batch& batch, Judgement made) {
    const auto judgement = std::make_shared<const Judgement>(std::move(made));
    size_t first = 0;
    for (const Chunk& chunk : batch.chunks) {
        printer.post([judgement, first, count = chunk.size(), number = chunk.first_number](std::string& text) {
            for (size_t i = 0; i < count; ++i) {
                const Verdict verdict = judgement->verdicts[first + i];
                const fmt::format_int digits(number + i);
                text.append(digits.data(), digits.size()) += ',';
                if (judgement->print)
                    judgement->print(first + i, verdict, text);
                else
                    text += name_of(verdict);
                text += '\n';
            }
        });
        first += chunk.size();
    }
}

}  // namespace

Exit check_table(const DeviceChoice& choice, Table& table, const TableCheck& check) {
    table.start(check.decoder);
    const Device device = table.open_device(choice, check.row_seconds);
    print_results("row," + check.output_header + "\n");

    Printer printer;
    BadRows malformed(table, "is malformed", check.malformed);
    size_t rows = 0, valid = 0;
    while (const std::optional<Batch> batch = table.next()) {
        Judgement judgement = check.judge(device.context, *batch);
        if (rows == 0) mark_time("first results");
        rows += batch->rows;
        valid += std::ranges::count(judgement.verdicts, Verdict::valid);
        malformed.add(*batch, judgement.verdicts);
        print_rows(printer, *batch, std::move(judgement));
    }
    mark_time("computed");
    printer.finish();
    check.before_summary();
    summarize(fmt::format("{} valid, {} invalid, {} malformed{}; {:.2f} s on {}", valid, rows - valid - malformed.count,
                          malformed.count, malformed.remark(), elapsed_seconds(), device.description));
    return valid == rows ? Exit::ok : Exit::bad_item;
}

const char* name_of(Verdict verdict) {
    return verdict == Verdict::valid ? "valid" : verdict == Verdict::invalid ? "invalid" : "malformed";
}

void BadRows::add(const Batch& batch, std::span<const Verdict> verdicts) {
    for (size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i] != Verdict::malformed || ++count > Chunk::most_problems) continue;
        const auto [chunk, row] = batch.find(i);
        note(fmt::format("{} {}: {}", table_.place(chunk, row), what_, chunk.problem(row, cause_)));
    }
}

std::string BadRows::remark() const {
    return count > Chunk::most_problems ? fmt::format(" (the first {} explained)", Chunk::most_problems) : "";
}

}  // namespace secant::cli
