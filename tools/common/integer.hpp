// Integers in tables: decimal unless they begin with "0x".
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace secant::cli {

/// Fills all of `bytes`, little-endian. Returns what is wrong with the text, to follow its column's name, or nothing.
std::string parse_integer(std::string_view text, std::span<uint8_t> bytes);

/// Of two little-endian integers of one size.
bool is_below(std::span<const uint8_t> integer, std::span<const uint8_t> limit);

/// Little-endian bytes as "0x" and hex digits, without leading zeros.
void append_integer(std::string& text, std::span<const uint8_t> bytes);
std::string format_integer(std::span<const uint8_t> bytes);

}  // namespace secant::cli
