#include "common/hex.hpp"

#include <boost/algorithm/hex.hpp>

namespace secant::cli {

std::string parse_hex(std::string_view text, std::vector<uint8_t>& bytes) {
    if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
    bytes.resize((text.size() + 1) / 2);
    try {
        boost::algorithm::unhex(text.begin(), text.end(), bytes.data());
        return "";
    } catch (const boost::algorithm::not_enough_input&) {
        return "has an odd number of hex digits";
    } catch (const boost::algorithm::non_hex_input&) {
        const bool rounded = text.find("E+") != std::string_view::npos || text.find("e+") != std::string_view::npos;
        return rounded ? "is a number that a spreadsheet has rounded; store the column as text" : "is not hexadecimal";
    }
}

std::string to_hex(std::span<const uint8_t> bytes) {
    std::string text(2 * bytes.size(), '\0');
    boost::algorithm::hex_lower(bytes.begin(), bytes.end(), text.begin());
    return text;
}

}  // namespace secant::cli
