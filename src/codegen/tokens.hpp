// Kernel text, a token at a time.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace secant::codegen {

/// Visits each identifier outside comments and literals, as a part of `text`.
void for_each_identifier(std::string_view text, const std::function<void(std::string_view)>& visit);

/// The text with a space for each comment and each string or character literal.
std::string code_only(std::string_view text);

/// Text that is written over the prime field Fe, for the field `type`: with "Fr", FeInt becomes FrInt and fe_mul
/// fr_mul.
std::string over_field(std::string_view text, const std::string& type);

/// Puts `prefix` before every name that belongs to a module's fields or curve, so that one source can hold several.
/// Those are the names whose first word is one of fe, fp, fr, curve, point and a few more, in any letter case.
std::string with_prefix(std::string_view text, const std::string& prefix);

}  // namespace secant::codegen
