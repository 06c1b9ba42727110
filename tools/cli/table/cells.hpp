// Cells to fields. Each function adds one field, and returns what is wrong with the cell, or nothing.
#pragma once

#include "cli/table/batch.hpp"

namespace secant::cli {

/// Hex with one of these sizes in bytes; with any, if there are none.
std::string decode_bytes(std::string_view column, std::string_view cell, std::initializer_list<size_t> sizes,
                         Fields& fields);

/// Takes the next word from the text, in which white space separates them. Empty at its end.
std::string_view take_word(std::string_view& text);

/// To `size` bytes, little-endian.
std::string decode_integer(std::string_view column, std::string_view cell, size_t size, Fields& fields);

}  // namespace secant::cli
