#include "audit/blob.hpp"

#include "common/hex.hpp"

namespace secant::cli::audit {

Blob hex(std::string_view text) {
    Blob bytes;
    if (const std::string problem = parse_hex(text, bytes); !problem.empty()) throw std::logic_error(problem);
    return bytes;
}

Blob random_bytes(Random& random, size_t size) {
    Blob bytes(size);
    for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random());
    return bytes;
}

Blob join(std::initializer_list<Blob> parts) {
    Blob whole;
    for (const Blob& part : parts) whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

Blob repeat(const Blob& item, size_t count) {
    Blob array;
    for (size_t i = 0; i < count; ++i) array.insert(array.end(), item.begin(), item.end());
    return array;
}

Blob items(const Blob& array, size_t size, size_t first, size_t count) {
    if ((first + count) * size > array.size()) throw std::logic_error("the audit reads past an array");
    return {array.data() + first * size, array.data() + (first + count) * size};
}

Blob reversed(Blob array, size_t size) {
    for (size_t at = 0; at < array.size(); at += size) std::reverse(&array[at], &array[at] + size);
    return array;
}

Blob flipped(Blob bytes, size_t index) {
    bytes.at(index) ^= 1;
    return bytes;
}

Blob damaged(Blob array, size_t size, Random& random) {
    for (size_t at = size; at < array.size(); at += size) {
        const size_t bit = random() % (8 * size);
        if (random() % 8 == 0) array[at + bit / 8] ^= 1 << bit % 8;
    }
    return array;
}

Blob codes(const std::vector<Verdict>& verdicts) {
    Blob bytes(verdicts.size());
    for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<uint8_t>(verdicts[i]);
    return bytes;
}

Output output(Blob& array, size_t count, size_t size) {
    array.assign(count * size, 0xa5);
    return {array.data(), count, size};
}

}  // namespace secant::cli::audit
