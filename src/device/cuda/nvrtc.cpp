#include "device/cuda/nvrtc.hpp"

#include <cstdlib>

#include "device/cuda_hip/runtime_compiler.hpp"
#include "device/failure.hpp"

namespace secant::device::cuda {
namespace {

/// The newest one whose code the driver can run.
DriverLibrary open_nvrtc(int driver_version) {
    std::vector<std::string> files;
    for (int major = driver_version / 1000; major >= 11; --major)
        for (const std::string folder : {"", "/usr/local/cuda/lib64/", "/usr/local/cuda/lib/"})
            files.push_back(folder + "libnvrtc.so." + (major == 11 ? "11.2" : std::to_string(major)));
    if (const char* chosen = secure_getenv("SECANT_NVRTC")) files = {chosen};
    return DriverLibrary::first_of(
        files, "kernels that are not built in need NVRTC, from the CUDA toolkit, which SECANT_NVRTC can name");
}

/// The greatest compute capability that it knows, up to this one.
int nearest_known(const DriverLibrary& nvrtc, int capability) {
    int count = 0, nearest = 0;
    nvrtc.function<int(int*)>("nvrtcGetNumSupportedArchs")(&count);
    std::vector<int> known(static_cast<size_t>(count));
    nvrtc.function<int(int*)>("nvrtcGetSupportedArchs")(known.data());
    for (const int one : known)
        if (one <= capability) nearest = std::max(nearest, one);
    if (nearest == 0)
        throw Failure(SECANT_NO_DEVICE,
                      nvrtc.identity() + " does not compile for so old a GPU; SECANT_NVRTC can name another");
    return nearest;
}

}  // namespace

std::string compile_module(const std::string& source, int capability, int driver_version, const std::string& driver,
                           BinaryCache& cache) {
    const DriverLibrary nvrtc = open_nvrtc(driver_version);
    const int nearest = nearest_known(nvrtc, capability);
    const bool knows_gpu = nearest == capability;
    const std::string architecture =
        (knows_gpu ? "--gpu-architecture=sm_" : "--gpu-architecture=compute_") + std::to_string(nearest);
    return cuda_hip::RuntimeCompiler{nvrtc, "NVRTC", "nvrtc", knows_gpu ? "CUBIN" : "PTX", "module.cu"}.compile(
        source, {architecture.c_str(), "--std=c++17", "--disable-warnings"}, driver, cache);
}

}  // namespace secant::device::cuda
