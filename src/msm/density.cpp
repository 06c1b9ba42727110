#include "msm/density.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "device/rounding.hpp"
#include "runtime/errors.hpp"

namespace secant::msm {

Density::Density(const uint8_t* bitmap, size_t terms) {
    if (bitmap == nullptr) return;
    runtime::require(terms >> 32 == 0, "an MSM with a `density` bitmap must have fewer than 2^32 terms");
    uint32_t ones = 0;
    for (size_t first = 0; first < terms; first += 32) {
        const size_t used = std::min<size_t>(terms - first, 32);
        uint32_t bits = 0;
        std::memcpy(&bits, bitmap + first / 8, ceil_div(used, 8));
        bits &= ~0U >> (32 - used);
        words_.insert(words_.end(), {bits, ones});
        ones += static_cast<uint32_t>(std::popcount(bits));
    }
    words_.insert(words_.end(), {0, ones});
}

size_t Density::bases_before(size_t term) const { return words_.empty() ? term : words_[2 * ceil_div(term, 32) + 1]; }

runtime::Array Density::words(size_t first, size_t terms) const {
    if (words_.empty()) return {};
    return runtime::Array::on_host(&words_[first / 32 * 2], ceil_div(terms, 32), 2 * sizeof(uint32_t));
}

}  // namespace secant::msm
