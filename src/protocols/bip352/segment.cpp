#include "protocols/bip352/segment.hpp"

#include <algorithm>
#include <boost/endian/conversion.hpp>

namespace secant::bip352 {

void Segment::append(const Coordinates& tweak, Bytes outputs, size_t output_bytes, uint64_t tag) {
    resident.reset();
    if (tag != 0) {
        tags.resize(rows());
        tags.push_back(tag);
    }
    for (; !outputs.empty(); outputs = outputs.subspan(output_bytes)) {
        prefixes.push_back(boost::endian::load_big_u64(outputs.data()));
        if (output_bytes == 32) std::ranges::copy(outputs.subspan(8, 24), rests.emplace_back().begin());
    }
    starts.push_back(static_cast<uint32_t>(prefixes.size()));
    tweaks.push_back(tweak);
}

void Segment::truncate(size_t kept) {
    resident.reset();
    tweaks.resize(kept);
    tags.resize(std::min(tags.size(), kept));
    starts.resize(kept + 1);
    prefixes.resize(starts.back());
    rests.resize(std::min(rests.size(), prefixes.size()));
}

std::shared_ptr<const Image> Segment::upload(const Kernels& on) const {
    const size_t starts_at = std::span(prefixes).size_bytes(), tweaks_at = starts_at + std::span(starts).size_bytes();
    auto image = std::make_shared<const Image>(Image{on.runtime.memory.allocate(image_bytes()), starts_at, tweaks_at});
    on.runtime.transfers.upload(image->buffer.at(), prefixes.data(), starts_at);
    on.runtime.transfers.upload(image->buffer.at(starts_at), starts.data(), tweaks_at - starts_at);
    on.runtime.transfers.upload(image->buffer.at(tweaks_at), tweaks.data(), image_bytes() - tweaks_at);
    return image;
}

std::array<uint8_t, 32> Row::output(uint32_t index) const {
    const size_t at = size_t{segment->starts[place]} + index;
    std::array<uint8_t, 32> key{};
    boost::endian::store_big_u64(key.data(), segment->prefixes[at]);
    if (!segment->rests.empty()) std::ranges::copy(segment->rests[at], &key[8]);
    return key;
}

}  // namespace secant::bip352
