#include "device/declassify.hpp"

namespace secant::device {

__attribute__((noinline)) void declassify(const void* bytes, size_t size) {
    __asm__ volatile("" : : "r"(bytes), "r"(size) : "memory");
}

}  // namespace secant::device
