#include "cli/table/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "common/exit_status.hpp"
#include "common/timeline.hpp"

namespace secant::cli {
namespace {

/// How far reading may run ahead, as it does while a driver starts: about 9 MiB of decoded signatures a thread.
constexpr size_t chunks_ahead_per_thread = 16, most_chunks_ahead = 256;
/// A short row may decode to many times its text, so rows are limited too.
constexpr size_t rows_ahead_per_chunk = 8192;
/// Enough to fill a GPU.
constexpr size_t batch_rows = 1 << 17, batch_chunks = 32;

std::string read_start(InputFile& file) {
    std::string start(Header::within_bytes, '\0');
    start.resize(file.read(start));
    return start;
}

/// The size of the text up to a line ending that the next chunk cannot continue; 0 if there is none.
size_t head_size(std::string_view text) {
    const size_t line_feed = text.find('\n');
    return (line_feed != std::string_view::npos ? line_feed : text.substr(0, text.size() - 1).find('\r')) + 1;
}

}  // namespace

Table::Table(const std::string& path, const std::vector<Columns>& forms, Chunking chunking)
    : file_(path),
      start_(read_start(file_)),
      header_(file_.name, start_, forms),
      unread_(std::string_view(start_).substr(header_.end)),
      chunking_(chunking),
      most_chunks_ahead_(std::min(chunks_ahead_per_thread * chunking.threads, most_chunks_ahead)),
      most_rows_ahead_(rows_ahead_per_chunk * most_chunks_ahead_),
      last_seam_(first_turn(Seam{std::make_unique<CsvParser>(header_.separator), header_.next_line})),
      pool_(chunking.threads) {
    if (start_.size() < Header::within_bytes)
        body_size_ = unread_.size();
    else if (file_.size())
        body_size_ = std::max(*file_.size(), start_.size()) - header_.end;
}

Table::~Table() {
    is_abandoned_ = true;
    file_.cancel();
    allow_rows(SIZE_MAX / 2);
}

void Table::allow_rows(size_t count) {
    const std::lock_guard lock(mutex_);
    rows_allowed_ += count;
    rows_were_allowed_.notify_all();
}

void Table::wait_until_allowed(size_t row) {
    std::unique_lock lock(mutex_);
    rows_were_allowed_.wait(lock, [&] { return row <= rows_allowed_; });
}

void Table::start(Decoder decoder) {
    decoder_ = std::move(decoder);
    allow_rows(most_rows_ahead_);
    read_ahead();
}

void Table::read_ahead() {
    // The last chunk is the one that is not full.
    while (!has_ended_ && running_.size() + collected_.size() < most_chunks_ahead_ &&
           chunks_posted_ * chunking_.bytes <= body_size_.value_or(SIZE_MAX))
        running_.push_back(pool_.post(
            [this, index = chunks_posted_++, reading = Turn(last_read_), parsing = Turn(last_seam_)]() mutable {
                // What a task has captured lives for as long as its future, and a failure must not hold up the next.
                Turn own_reading = std::move(reading);
                Turn own_parsing = std::move(parsing);
                if (is_abandoned_) return Outcome{};
                thread_local std::string text;
                text.resize(chunking_.bytes);
                return parse({text.data(), read(index, std::move(own_reading), text)}, std::move(own_parsing));
            }));
}

size_t Table::read(size_t index, Turn<bool> turn, std::span<char> text) {
    const size_t offset = index * text.size();
    const size_t known = unread_.copy(text.data(), text.size(), std::min(offset, unread_.size()));
    if (body_size_) {
        const size_t size = std::min(text.size(), *body_size_ - offset);
        file_.read_at(header_.end + offset + known, text.subspan(known, size - known));
        return size;
    }
    const size_t size = turn.before.get() ? 0 : known + file_.read(text.subspan(known));
    turn.after.set_value(size < text.size());
    return size;
}

Table::Outcome Table::parse(std::string_view text, Turn<Seam> turn) {
    thread_local Records head, rest;
    head.clear();
    rest.clear();
    const size_t cut = head_size(text);
    auto own = std::make_unique<CsvParser>(header_.separator);
    if (cut != 0) own->parse(text.substr(cut - 1), rest);  // the line ending too, which is its line 0

    Seam seam = turn.before.get();
    if (!seam.parser) {
        turn.after.set_value({});
        return {};
    }
    const size_t head_line = seam.first_line;
    seam.parser->parse(text.substr(0, cut), head);
    const bool was_right = cut != 0 && seam.parser->problem() == nullptr && seam.parser->is_between_records();
    if (was_right) {
        seam.first_line += seam.parser->line() - 1;
        seam.parser = std::move(own);
    } else {
        rest.clear();
        seam.parser->parse(text.substr(cut), rest);
    }

    thread_local Outcome outcome;  // it is copied out, to take no more memory than it fills
    outcome.is_last = text.size() < chunking_.bytes;
    if (outcome.is_last) seam.parser->finish(rest);
    const char* const problem = seam.parser->problem();
    const std::string refusal = problem == nullptr ? "" : place(seam.first_line + seam.parser->line()) + ": " + problem;
    if (outcome.is_last || problem != nullptr) seam.parser.reset();
    const size_t rest_line = seam.first_line, rows_before = seam.rows;
    seam.rows += head.all().size() + rest.all().size();
    turn.after.set_value(std::move(seam));

    wait_until_allowed(rows_before);
    outcome.refusal.clear();
    outcome.chunk.reset(rows_before + 1, decoder_.fields);
    decode(head, head_line, outcome);
    decode(rest, rest_line, outcome);
    if (outcome.refusal.empty()) outcome.refusal = refusal;
    if (outcome.is_last) mark_time("read");
    return outcome;
}

void Table::decode(const Records& records, size_t first_line, Outcome& outcome) const {
    std::vector<std::string_view> cells(header_.positions.size());
    for (const Records::Record& record : records.all()) {
        const size_t line = first_line + record.line;
        if (outcome.refusal.empty() && header_.hides_a_row(records, record))
            outcome.refusal = place(line) +
                              ": a quoted cell takes in the next lines, which read as rows; close its quote on this "
                              "line, or remove it";
        if (!outcome.refusal.empty()) return;
        for (size_t i = 0; i < cells.size(); ++i) cells[i] = records.cell(record, header_.positions[i]);
        std::string problem = header_.misfit(records, record);
        outcome.chunk.end_row(line,
                              problem.empty() ? decoder_.decode(cells, outcome.chunk.fields) : std::move(problem));
    }
}

void Table::collect() {
    Outcome outcome;
    try {
        outcome = running_.front().get();
    } catch (const InputError& error) {
        outcome.refusal = error.what();
    }
    running_.pop_front();
    ++chunks_collected_;
    rows_collected_ += outcome.chunk.size();
    if (outcome.chunk.size() != 0) collected_.push_back(std::move(outcome.chunk));
    refusal_ = std::move(outcome.refusal);
    has_ended_ = outcome.is_last || !refusal_.empty();
}

std::optional<double> Table::estimate_rows(double enough) {
    while (!has_ended_) {
        const auto rows = static_cast<double>(rows_collected_);
        if (body_size_ && rows != 0)
            return rows * static_cast<double>(*body_size_) / static_cast<double>(chunks_collected_ * chunking_.bytes);
        if (!body_size_ && (rows >= enough || rows_collected_ > most_rows_ahead_)) return std::nullopt;
        if (running_.empty()) return std::nullopt;
        collect();
    }
    return static_cast<double>(rows_collected_);
}

Device Table::open_device(const DeviceChoice& choice, double row_seconds) {
    if (!choice.named().empty()) return choice.open_for(0);
    const std::optional<double> rows = estimate_rows(choice.small_job_seconds() / row_seconds);
    return choice.open_for(rows ? *rows * row_seconds : std::numeric_limits<double>::infinity());
}

std::optional<Batch> Table::next() {
    Batch batch;
    while (batch.rows < batch_rows && batch.chunks.size() < batch_chunks) {
        if (collected_.empty()) {
            read_ahead();
            const auto is_ready = [&] {
                return running_.front().wait_for(std::chrono::seconds()) == std::future_status::ready;
            };
            if (has_ended_ || (batch.rows != 0 && !is_ready())) break;
            collect();
            continue;
        }
        batch.rows += collected_.front().size();
        batch.chunks.push_back(std::move(collected_.front()));
        collected_.pop_front();
    }
    if (batch.rows == 0 && !refusal_.empty()) throw InputError(refusal_);
    if (batch.rows == 0) return std::nullopt;
    allow_rows(batch.rows);
    read_ahead();
    show_progress(batch);
    return batch;
}

void Table::show_progress(const Batch& next) const {
    const size_t bytes = (chunks_collected_ - collected_.size() - next.chunks.size()) * chunking_.bytes;
    std::optional<double> share;
    if (body_size_) share = static_cast<double>(bytes) / static_cast<double>(*body_size_);
    bar_.show(share, fmt::format("{} rows", next.chunks[0].first_number - 1));
}

std::string Table::place(size_t line) const { return fmt::format("{}:{}", file_.name, line); }

std::string Table::place(const Chunk& chunk, size_t row) const {
    return fmt::format("{}: row {}", place(chunk.lines[row]), chunk.first_number + row);
}

}  // namespace secant::cli
