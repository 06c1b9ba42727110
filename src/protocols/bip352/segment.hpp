// A run of a scanner's rows on the host, and its copy on the device.
#pragma once

#include <memory>

#include "protocols/bip352/tweaks.hpp"

namespace secant::bip352 {

/// What the kernel reads of a segment.
struct Image {
    device::Buffer buffer;
    size_t starts_at, tweaks_at;  ///< the prefixes come first
};

struct Segment {
    /// An output has a prefix and, unless the scanner keeps only those, a rest.
    using Rest = std::array<uint8_t, 24>;

    std::vector<Coordinates> tweaks;
    std::vector<uint32_t> starts{0};  ///< of each row's outputs, and then their end
    std::vector<uint64_t> prefixes;
    std::vector<Rest> rests;
    std::vector<uint64_t> tags;  ///< up to the last row whose tag is not 0
    /// Made by the first scan that finds the memory for it, and dropped when the rows change.
    std::shared_ptr<const Image> resident;

    static size_t image_bytes(size_t rows, size_t outputs) {
        return rows * sizeof(Coordinates) + (rows + 1) * sizeof(uint32_t) + outputs * sizeof(uint64_t);
    }

    [[nodiscard]] size_t rows() const { return tweaks.size(); }
    [[nodiscard]] size_t image_bytes() const { return image_bytes(rows(), prefixes.size()); }

    /// `outputs` has a whole number of them, of 8 or 32 bytes each. If it throws, `truncate` must follow.
    void append(const Coordinates& tweak, Bytes outputs, size_t output_bytes, uint64_t tag);
    void truncate(size_t kept);
    [[nodiscard]] std::shared_ptr<const Image> upload(const Kernels& on) const;
};

struct Row {
    [[nodiscard]] uint32_t outputs() const { return segment->starts[place + 1] - segment->starts[place]; }
    /// Its key, with zeros for what the segment does not keep.
    [[nodiscard]] std::array<uint8_t, 32> output(uint32_t index) const;
    [[nodiscard]] uint64_t tag() const { return place < segment->tags.size() ? segment->tags[place] : 0; }

    const Segment* segment;
    uint32_t place;   ///< in the segment
    uint64_t number;  ///< in the scanner
};

}  // namespace secant::bip352
