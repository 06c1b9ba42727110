#include "rows.hpp"

#include <endian.h>

#include <cstring>
#include <utility>

namespace secant::frigate {
namespace {

/// Of one call: 36 MiB, with their verdicts.
constexpr size_t most_derived = 1 << 22;

/// They follow from the scan key.
struct DerivedPrefixes {
    ~DerivedPrefixes() { explicit_bzero(big_endian.data(), std::span(big_endian).size_bytes()); }
    std::vector<uint64_t> big_endian;
};

bool any_is_listed(std::span<const uint64_t> derived, std::span<const Verdict> verdicts,
                   std::span<const uint64_t> listed) {
    unsigned found = 0;
    for (size_t key = 0; key < derived.size(); ++key) {
        if (verdicts[key] != Verdict::valid) continue;
        for (const uint64_t prefix : listed) found |= static_cast<unsigned>(prefix == be64toh(derived[key]));
    }
    return found != 0;
}

}  // namespace

void Rows::clear() {
    txids.clear();
    tweaks.clear();
    heights.clear();
    prefixes.clear();
}

std::vector<size_t> Rows::matches(const Context& context, const Wallet& wallet,
                                  const std::function<void(size_t rows)>& advance) const {
    const ScanKeys keys = wallet.keys();
    const size_t width = keys.size(), most_rows = std::min(size(), most_derived / width);
    DerivedPrefixes derived{std::vector<uint64_t>(most_rows * width)};
    std::vector<size_t> found;
    for (size_t first = 0; first < size(); first += most_rows) {
        std::vector<std::span<const uint8_t>> points(std::min(most_rows, size() - first));
        for (size_t i = 0; i < points.size(); ++i) points[i] = tweaks[first + i];
        size_t reported = 0;
        const Monitor monitor{[&](size_t done, size_t) {
            advance(std::max(done, reported) - reported);
            reported = std::max(done, reported);
            return true;
        }};
        const std::vector<Verdict> verdicts = bip352_outputs_for_keys(
            context, keys, 0, points, {derived.big_endian.data(), points.size() * width, sizeof(uint64_t)}, monitor);
        for (size_t i = 0; i < points.size(); ++i)
            if (any_is_listed(std::span(derived.big_endian).subspan(i * width, width),
                              std::span(verdicts).subspan(i * width, width), prefixes[first + i]))
                found.push_back(first + i);
    }
    return found;
}

}  // namespace secant::frigate
