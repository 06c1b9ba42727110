// A huge message that takes no memory.
#pragma once

#include <sys/mman.h>

#include <cerrno>
#include <cstdint>
#include <span>
#include <system_error>

namespace secant::test {

class ZeroPages {
public:
    ZeroPages() {
        if (pages_ == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mapping pages of zeros");
    }
    ZeroPages(const ZeroPages&) = delete;
    ZeroPages& operator=(const ZeroPages&) = delete;
    ~ZeroPages() { munmap(pages_, size); }

    static constexpr size_t size = size_t{8} << 30;
    [[nodiscard]] std::span<const uint8_t> bytes() const { return {static_cast<const uint8_t*>(pages_), size}; }

private:
    void* pages_ = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
};

}  // namespace secant::test
