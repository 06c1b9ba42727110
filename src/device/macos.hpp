// The functions of glibc that macOS lacks. There, the build puts this before every C++ file.
#pragma once

#include <unistd.h>

#include <cstdlib>
#include <cstring>

inline char* secure_getenv(const char* name) { return issetugid() != 0 ? nullptr : std::getenv(name); }

inline void explicit_bzero(void* memory, size_t size) {
    std::memset(memory, 0, size);
    asm volatile("" : : "r"(memory) : "memory");  // so that the stores are kept
}
