// A table with named columns, from a CSV file as people save it. It is read, parsed and decoded in chunks on all cores,
// ahead of the caller, who takes the rows in order.
//
// Only the text before a chunk can tell whether it begins inside quotes. So a thread parses it from its first line
// ending, as if that were outside them, and then takes over the parser of the chunk before for the text up to there. If
// that ends inside quotes after all, it goes on through the chunk, and the first result is dropped.
#pragma once

#include <atomic>
#include <memory>

#include "cli/table/batch.hpp"
#include "cli/table/header.hpp"
#include "common/console.hpp"
#include "common/device_choice.hpp"
#include "common/input_file.hpp"
#include "common/thread_pool.hpp"

namespace secant::cli {

/// No result depends on it.
struct Chunking {
    size_t bytes = 1 << 20;  ///< some milliseconds of work, which stays in a core's caches
    size_t threads = cores();
};

/// Throws InputError.
class Table {
public:
    /// Reads the header. "-" is standard input.
    Table(const std::string& path, const std::vector<Columns>& forms, Chunking chunking = {});
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table();

    [[nodiscard]] const Header& header() const { return header_; }

    /// Begins to read rows. What the decoder refers to must outlive the table.
    void start(Decoder decoder);
    /// Of the whole table, before any are taken. A file is judged by its first chunk. A pipe is read until it ends, or
    /// else nothing is returned once it has `enough` or all that may be read ahead.
    std::optional<double> estimate_rows(double enough);
    /// The device for all rows, each of which takes one core `row_seconds`. Reading goes on while it is opened.
    Device open_device(const DeviceChoice& choice, double row_seconds);
    /// The rows that are ready, at least one; nothing at the end. If the file cannot be read to its end, all rows
    /// before that place are returned first.
    std::optional<Batch> next();

    /// "file:line", for messages.
    [[nodiscard]] std::string place(size_t line) const;
    /// "file:line: row N".
    [[nodiscard]] std::string place(const Chunk& chunk, size_t row) const;

private:
    /// What a chunk leaves to the next. After the last, it has no parser.
    struct Seam {
        std::unique_ptr<CsvParser> parser;
        size_t first_line = 0;  ///< of the file, that the parser counts as 0
        size_t rows = 0;        ///< so far
    };
    struct Outcome {
        Chunk chunk;
        bool is_last = false;
        std::string refusal{};  ///< of what follows the chunk's rows
    };

    // On the pool's threads.
    size_t read(size_t index, Turn<bool> turn, std::span<char> text);
    Outcome parse(std::string_view text, Turn<Seam> turn);
    void wait_until_allowed(size_t row);
    void decode(const Records& records, size_t first_line, Outcome& outcome) const;

    void read_ahead();
    void allow_rows(size_t count);
    void show_progress(const Batch& next) const;
    /// Waits for the next chunk.
    void collect();

    InputFile file_;
    std::string start_;
    Header header_;
    std::string_view unread_;          ///< of `start_`
    std::optional<size_t> body_size_;  ///< if its chunks can be read at once
    Chunking chunking_;
    size_t most_chunks_ahead_, most_rows_ahead_;
    Decoder decoder_{};

    std::future<bool> last_read_ = first_turn(false);  ///< whether the file has ended
    std::future<Seam> last_seam_;
    std::deque<std::future<Outcome>> running_;
    std::deque<Chunk> collected_;
    size_t chunks_posted_ = 0, chunks_collected_ = 0, rows_collected_ = 0;
    bool has_ended_ = false;
    std::string refusal_;

    std::mutex mutex_;
    std::condition_variable rows_were_allowed_;
    size_t rows_allowed_ = 0;  ///< a chunk with more before it is not decoded yet
    std::atomic<bool> is_abandoned_ = false;
    ProgressBar bar_;
    ThreadPool pool_;  ///< last, so that its tasks end first
};

}  // namespace secant::cli
