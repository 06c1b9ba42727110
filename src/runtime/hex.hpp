// Known answers are written in hex.
#pragma once

#include <boost/algorithm/hex.hpp>
#include <string_view>
#include <vector>

namespace secant::runtime {

inline std::vector<uint8_t> from_hex(std::string_view hex) {
    std::vector<uint8_t> bytes;
    boost::algorithm::unhex(hex, std::back_inserter(bytes));
    return bytes;
}

}  // namespace secant::runtime
