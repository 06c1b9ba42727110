// Modules for the CPU that are compiled at run time.
#pragma once

#include "device/binary_cache.hpp"
#include "device/memory.hpp"

namespace secant::device::cpu {

/// A shared object, from the cache or from SECANT_CXX (by default c++) and ld. They run without a shell.
std::string compile_shared_object(const std::string& source, BinaryCache& cache);

/// The address of a symbol in the object, which stays loaded for as long as the handle lives.
Handle load_symbol(const std::string& shared_object, const char* symbol);

}  // namespace secant::device::cpu
