#include "device/cuda/nvrtc.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <memory>
#include <vector>

#include "device/driver_library.hpp"
#include "device/failure.hpp"

namespace secant::device::cuda {
namespace {

DriverLibrary open_nvrtc() {
    const std::string name = fmt::format("libnvrtc.so.{}", SECANT_CUDA_VERSION / 1000);
    std::vector<std::string> files{name, "/usr/local/cuda/lib64/" + name, "/usr/local/cuda/lib/" + name};
    if (const char* chosen = secure_getenv("SECANT_NVRTC")) files = {chosen};
    for (const std::string& file : files) try {
            return DriverLibrary(file.c_str());
        } catch (const Failure&) {
            continue;
        }
    throw Failure(SECANT_NO_DEVICE,
                  fmt::format("kernels that are not built in need NVRTC, from the CUDA toolkit, which "
                              "SECANT_NVRTC can name. None of these could be loaded: {}",
                              fmt::join(files, ", ")));
}

/// The part of its API that is used. Each function returns 0 on success.
struct Nvrtc {
    using Program = void*;
    template <class... Parameters>
    using Function = int (*)(Parameters...);

    DriverLibrary library = open_nvrtc();
    Function<int*, int*> version = library.function<int(int*, int*)>("nvrtcVersion");
    Function<Program*, const char*, const char*, int, const char**, const char**> create =
        library.function<int(Program*, const char*, const char*, int, const char**, const char**)>(
            "nvrtcCreateProgram");
    Function<Program*> destroy = library.function<int(Program*)>("nvrtcDestroyProgram");
    Function<Program, int, const char* const*> compile =
        library.function<int(Program, int, const char* const*)>("nvrtcCompileProgram");

    /// `what` is ProgramLog or CUBIN.
    std::string result(Program program, const std::string& what) const {
        size_t size = 0;
        check(library.function<int(Program, size_t*)>(("nvrtcGet" + what + "Size").c_str())(program, &size));
        std::string bytes(size, '\0');
        check(library.function<int(Program, char*)>(("nvrtcGet" + what).c_str())(program, bytes.data()));
        return bytes;
    }

    static void check(int status) {
        if (status != 0) throw Failure(SECANT_DEVICE_FAILED, fmt::format("NVRTC failed with error {}", status));
    }
};

}  // namespace

std::string compile_cubin(const std::string& source, int capability, const std::string& driver, BinaryCache& cache) {
    const Nvrtc nvrtc;
    int major = 0, minor = 0;
    Nvrtc::check(nvrtc.version(&major, &minor));
    const std::string architecture = fmt::format("--gpu-architecture=sm_{}", capability);
    const std::array options{architecture.c_str(), "--std=c++17", "--disable-warnings"};
    const std::string key = fmt::format("NVRTC {}.{} {}\n{}\n{}\n{}", major, minor, nvrtc.library.identity(), driver,
                                        fmt::join(options, " "), source);
    if (std::optional<std::string> cached = cache.find(key)) return *cached;

    Nvrtc::Program program = nullptr;
    Nvrtc::check(nvrtc.create(&program, source.c_str(), "module.cu", 0, nullptr, nullptr));
    const std::unique_ptr<Nvrtc::Program, decltype(nvrtc.destroy)> owner(&program, nvrtc.destroy);
    if (nvrtc.compile(program, options.size(), options.data()) != 0)
        throw CompileFailure("NVRTC", nvrtc.result(program, "ProgramLog"));
    std::string cubin = nvrtc.result(program, "CUBIN");
    cache.store(key, cubin);
    return cubin;
}

}  // namespace secant::device::cuda
