#include "device/module.hpp"

#include <zstd.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <memory>

#include "device/failure.hpp"
#include "device/rounding.hpp"

namespace secant::device {

std::string Compressed::expand(std::string_view dictionary) const {
    const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) throw std::bad_alloc();
    std::string bytes(size, '\0');
    if (ZSTD_decompress_usingDict(context.get(), bytes.data(), size, zstd.data(), zstd.size(), dictionary.data(),
                                  dictionary.size()) != size)
        throw Failure(SECANT_INTERNAL_ERROR, "a built-in module cannot be decompressed");
    return bytes;
}

size_t Module::index_of(std::string_view kernel) const {
    const auto found = std::ranges::find(kernels_, kernel, &KernelInfo::name);
    if (found == kernels_.end()) throw Failure(SECANT_BAD_ARGUMENT, "the module has no kernel " + std::string(kernel));
    return static_cast<size_t>(found - kernels_.begin());
}

uint32_t Module::group_size(std::string_view kernel, uint32_t wanted) const {
    return static_cast<uint32_t>(
        std::bit_floor(std::clamp<size_t>(max_group_size(index_of(kernel)), 1, std::max(wanted, 1U))));
}

Grid Module::cover(std::string_view kernel, size_t lanes, uint32_t wanted_group_size) const {
    require_argument(lanes <= std::numeric_limits<int32_t>::max(), "a launch is limited to 2^31 - 1 lanes");
    const uint32_t size = group_size(kernel, wanted_group_size);
    return {static_cast<uint32_t>(ceil_div(lanes, size)), size};
}

}  // namespace secant::device
