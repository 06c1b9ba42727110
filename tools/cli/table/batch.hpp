// A table's rows after decoding: each has the same number of fields, which are byte strings.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace secant::cli {

/// Byte strings that lie one after another.
struct Fields {
    /// Makes a field of the bytes that were appended since the last one.
    void end_field() { bounds.push_back(static_cast<uint32_t>(bytes.size())); }
    /// A field of zeros, to be filled before the next is begun.
    std::span<uint8_t> add(size_t size) {
        bytes.resize(bytes.size() + size);
        end_field();
        return last();
    }
    std::span<uint8_t> last() { return std::span(bytes).subspan(bounds[bounds.size() - 2]); }
    /// New bytes are zero.
    std::span<uint8_t> resize_last(size_t size) {
        bounds.pop_back();
        bytes.resize(bounds.back() + size);
        end_field();
        return last();
    }

    std::vector<uint8_t> bytes;
    std::vector<uint32_t> bounds{0};
};

/// One for each column that was asked for.
using Cells = std::span<const std::string_view>;

struct Decoder {
    size_t fields;
    /// Adds the fields of a row. Returns what is wrong with the row, or nothing. It runs on
    /// many threads at once.
    std::function<std::string(Cells cells, Fields& fields)> decode;
};

/// The rows that end in one chunk of a file. One that could not be decoded has empty fields.
struct Chunk {
    static constexpr size_t most_problems = 20;
    struct Problem {
        size_t row;  ///< from 0, within the chunk, as are all rows here
        std::string cause;
    };

    /// Drops all rows, and keeps the memory.
    void reset(size_t number, size_t fields_per_row);
    /// After its fields have been added; or some of them, if it has a problem.
    void end_row(size_t line, std::string problem);

    [[nodiscard]] size_t size() const { return lines.size(); }
    [[nodiscard]] std::span<const uint8_t> field(size_t row, size_t index) const {
        const uint32_t* const bound = &fields.bounds[row * width + index];
        return {fields.bytes.data() + bound[0], bound[1] - bound[0]};
    }
    /// Why the row could not be decoded, or else `otherwise`.
    [[nodiscard]] std::string problem(size_t row, const std::string& otherwise) const;

    size_t first_number = 1;  ///< of its first row, among the file's
    size_t width = 0;         ///< fields in a row
    Fields fields;
    std::vector<size_t> lines;
    std::vector<Problem> problems;  ///< only the first
};

/// Chunks that follow each other, for one call on a device.
struct Batch {
    /// One field of every row.
    [[nodiscard]] std::vector<std::span<const uint8_t>> column(size_t index) const;
    /// The chunk of a row, and its place there.
    [[nodiscard]] std::pair<const Chunk&, size_t> find(size_t row) const;

    std::vector<Chunk> chunks;
    size_t rows = 0;
};

}  // namespace secant::cli
