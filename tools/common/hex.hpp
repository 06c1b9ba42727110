// Byte strings in tables.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace secant::cli {

/// Of two digits, in either case, for each byte. No branch or address depends on a digit, so they may be a secret's.
bool decode_hex(const char* digits, std::span<uint8_t> bytes);
/// Writes two digits for each byte, in lower case.
void encode_hex(std::span<const uint8_t> bytes, char* digits);

/// Appends the bytes of hex digits, with or without "0x". Returns what is wrong with the text, or nothing.
std::string parse_hex(std::string_view text, std::vector<uint8_t>& bytes);

void append_hex(std::string& text, std::span<const uint8_t> bytes);
std::string to_hex(std::span<const uint8_t> bytes);

}  // namespace secant::cli
