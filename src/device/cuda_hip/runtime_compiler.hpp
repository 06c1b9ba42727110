// NVRTC and hipRTC, whose interfaces differ only in their names.
#pragma once

#include <vector>

#include "device/binary_cache.hpp"
#include "device/driver_library.hpp"

namespace secant::device::cuda_hip {

struct RuntimeCompiler {
    DriverLibrary library;
    std::string name;    ///< for messages
    std::string prefix;  ///< of its functions
    std::string code;    ///< what they call machine code
    std::string file;    ///< what they call the source

    /// Machine code, from the cache or compiled. `driver` only enters the cache's key.
    std::string compile(const std::string& source, const std::vector<const char*>& options, const std::string& driver,
                        BinaryCache& cache) const;
};

}  // namespace secant::device::cuda_hip
