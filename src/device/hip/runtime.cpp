#include "device/hip/runtime.hpp"

#include "device/cuda_hip/runtime_compiler.hpp"
#include "device/failure.hpp"
#include "device/lazy.hpp"

namespace secant::device::hip {

DriverLibrary open_runtime() {
    std::vector<std::string> files;
    for (const std::string folder : {"", "/opt/rocm/lib/"})
        for (const char* release : {"7", "6", "5"}) files.push_back(folder + "libamdhip64.so." + release);
    return DriverLibrary::first_of(files, "no driver");
}

const Runtime& runtime() {
    static constinit Lazy<Runtime> opened;
    return opened.get();
}

void fail(Result result, const char* function) {
    const char* text = runtime().error_string(result);
    throw Failure(result == cuda_hip::out_of_memory ? SECANT_OUT_OF_MEMORY : SECANT_DEVICE_FAILED,
                  std::string(function) + " failed: " + (text != nullptr ? text : "unknown cause") + " (HIP error " +
                      std::to_string(result) + ")");
}

Version version() {
    int number = 0;
    runtime().version(&number);
    return {number / 10'000'000, number / 100'000 % 100, number % 100'000};
}

std::string compile_code_object(const std::string& source, const std::string& architecture, BinaryCache& cache) {
    // The compiler is a library beside the runtime or, in older releases, a part of it.
    const std::string driver = runtime().library.identity(), name = "libhiprtc.so." + std::to_string(version().major);
    const DriverLibrary library = DriverLibrary::first_of(
        {name, driver.substr(0, driver.rfind('/') + 1) + name, driver}, "HIP kernels need hipRTC");
    const std::string target = "--gpu-architecture=" + architecture;
    return cuda_hip::RuntimeCompiler{library, "hipRTC", "hiprtc", "Code", "module.hip"}.compile(
        source, {target.c_str(), "-std=c++17", "-O3", "-w"}, driver, cache);
}

}  // namespace secant::device::hip
