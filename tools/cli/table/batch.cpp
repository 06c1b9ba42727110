#include "cli/table/batch.hpp"

#include <algorithm>

namespace secant::cli {

void Chunk::reset(size_t number, size_t fields_per_row) {
    first_number = number;
    width = fields_per_row;
    fields.bytes.clear();
    fields.bounds.resize(1);
    lines.clear();
    problems.clear();
}

void Chunk::end_row(size_t line, std::string problem) {
    if (!problem.empty()) {
        fields.bounds.resize(size() * width + 1);
        fields.bytes.resize(fields.bounds.back());
        for (size_t i = 0; i < width; ++i) fields.end_field();
        if (problems.size() < most_problems) problems.push_back({size(), std::move(problem)});
    }
    lines.push_back(line);
}

std::string Chunk::problem(size_t row, const std::string& otherwise) const {
    const auto found = std::ranges::find(problems, row, &Problem::row);
    return found == problems.end() ? otherwise : found->cause;
}

std::vector<std::span<const uint8_t>> Batch::column(size_t index) const {
    std::vector<std::span<const uint8_t>> items(rows);
    auto next = items.begin();
    for (const Chunk& chunk : chunks)
        for (size_t row = 0; row < chunk.size(); ++row) *next++ = chunk.field(row, index);
    return items;
}

std::pair<const Chunk&, size_t> Batch::find(size_t row) const {
    const Chunk* chunk = chunks.data();
    for (; row >= chunk->size(); ++chunk) row -= chunk->size();
    return {*chunk, row};
}

}  // namespace secant::cli
