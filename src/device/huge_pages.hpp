// Host memory for large arrays. A fault for every 4 KiB takes longer than filling the page does, so they ask for huge
// pages.
#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <vector>

namespace secant::device {

/// Its memory is aligned for any kernel's type.
template <class T>
struct HugePageAllocator {
    using value_type = T;

    HugePageAllocator() = default;
    template <class Other>
    HugePageAllocator(const HugePageAllocator<Other>&) {}

    T* allocate(size_t count) {
        void* const made = ::operator new(count * sizeof(T), alignment(count));
#ifdef MADV_HUGEPAGE
        if (count * sizeof(T) >= huge_page) madvise(made, count * sizeof(T), MADV_HUGEPAGE);
#endif
        return static_cast<T*>(made);
    }
    void deallocate(T* items, size_t count) noexcept { ::operator delete(items, alignment(count)); }
    bool operator==(const HugePageAllocator&) const = default;

private:
    static constexpr size_t huge_page = 2 << 20;
    static std::align_val_t alignment(size_t count) {
        return std::align_val_t{count * sizeof(T) >= huge_page ? huge_page : 128};
    }
};

using LargeBytes = std::vector<uint8_t, HugePageAllocator<uint8_t>>;

/// With an allocator of its own, a vector would insert them one by one.
inline void append(LargeBytes& to, std::span<const uint8_t> bytes) {
    if (bytes.empty()) return;
    to.resize(to.size() + bytes.size());
    std::memcpy(&to[to.size() - bytes.size()], bytes.data(), bytes.size());
}

}  // namespace secant::device
