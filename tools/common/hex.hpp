// Byte strings in tables.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace secant::cli {

/// Reads hex digits of either case, with or without "0x". Returns what is wrong with the text, or nothing.
std::string parse_hex(std::string_view text, std::vector<uint8_t>& bytes);

std::string to_hex(std::span<const uint8_t> bytes);

}  // namespace secant::cli
