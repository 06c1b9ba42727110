#include "device/cuda/nvrtc.hpp"

#include <cstdlib>

#include "device/cuda_hip/runtime_compiler.hpp"

namespace secant::device::cuda {
namespace {

DriverLibrary open_nvrtc() {
    const std::string name = "libnvrtc.so." + std::to_string(SECANT_CUDA_VERSION / 1000);
    std::vector<std::string> files{name, "/usr/local/cuda/lib64/" + name, "/usr/local/cuda/lib/" + name};
    if (const char* chosen = secure_getenv("SECANT_NVRTC")) files = {chosen};
    return DriverLibrary::first_of(
        files, "kernels that are not built in need NVRTC, from the CUDA toolkit, which SECANT_NVRTC can name");
}

}  // namespace

std::string compile_cubin(const std::string& source, int capability, const std::string& driver, BinaryCache& cache) {
    const std::string architecture = "--gpu-architecture=sm_" + std::to_string(capability);
    return cuda_hip::RuntimeCompiler{open_nvrtc(), "NVRTC", "nvrtc", "CUBIN", "module.cu"}.compile(
        source, {architecture.c_str(), "--std=c++17", "--disable-warnings"}, driver, cache);
}

}  // namespace secant::device::cuda
