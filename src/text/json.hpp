// JSON from outside. The parser has no limits of its own, and of two members with one name it quietly keeps the last.
#pragma once

#include <nlohmann/json.hpp>

namespace secant::text {

/// Throws std::invalid_argument with the line and the cause.
nlohmann::json parse_json(std::string_view text);

}  // namespace secant::text
