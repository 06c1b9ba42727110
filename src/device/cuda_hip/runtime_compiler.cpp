#include "device/cuda_hip/runtime_compiler.hpp"

#include <memory>

#include "device/failure.hpp"

namespace secant::device::cuda_hip {

std::string RuntimeCompiler::compile(const std::string& source, const std::vector<const char*>& options,
                                     const std::string& driver, BinaryCache& cache) const {
    using Program = void*;
    const auto call = [&](const std::string& function, auto... arguments) {
        return library.function<int(decltype(arguments)...)>((prefix + function).c_str())(arguments...);
    };
    const auto check = [&](int status) {
        if (status != 0) throw Failure(SECANT_DEVICE_FAILED, name + " failed with error " + std::to_string(status));
    };

    int major = 0, minor = 0;
    check(call("Version", &major, &minor));
    std::string key =
        name + " " + std::to_string(major) + "." + std::to_string(minor) + " " + library.identity() + "\n" + driver;
    for (const char* option : options) key.append("\n").append(option);
    key.append("\n").append(source);
    if (std::optional<std::string> cached = cache.find(key)) return *cached;

    Program program = nullptr;
    const auto destroy = library.function<int(Program*)>((prefix + "DestroyProgram").c_str());
    const char** const no_headers = nullptr;
    check(call("CreateProgram", &program, source.c_str(), file.c_str(), 0, no_headers, no_headers));
    const std::unique_ptr<Program, decltype(destroy)> owner(&program, destroy);
    const auto result = [&](const std::string& what) {
        size_t size = 0;
        check(call("Get" + what + "Size", program, &size));
        std::string bytes(size, '\0');
        check(call("Get" + what, program, bytes.data()));
        return bytes;
    };
    if (call("CompileProgram", program, static_cast<int>(options.size()), options.data()) != 0)
        throw CompileFailure(name, result("ProgramLog"));
    std::string binary = result(code);
    cache.store(key, binary);
    return binary;
}

}  // namespace secant::device::cuda_hip
