#include "device/opencl/program.hpp"

#include <fmt/format.h>

#include "device/failure.hpp"

namespace secant::device::opencl {
namespace {

constexpr const char* options = "-cl-std=CL1.2 -w";

Owned<cl_program> from_source(cl_context context, cl_device_id device, const std::string& source) {
    const Runtime& cl = runtime();
    const char* text = source.c_str();
    Owned<cl_program> program =
        make("read a program", cl.clCreateProgramWithSource, cl.clReleaseProgram, context, 1U, &text, nullptr);
    if (const cl_int status = cl.clBuildProgram(program.get(), 1, &device, options, nullptr, nullptr);
        status != CL_SUCCESS)
        throw CompileFailure("OpenCL", fmt::format("error {}\n{}", status,
                                                   text_of(cl.clGetProgramBuildInfo, program.get(), device,
                                                           cl_program_build_info{CL_PROGRAM_BUILD_LOG})));
    return program;
}

/// Null if the driver does not take the binary.
Owned<cl_program> from_binary(cl_context context, cl_device_id device, const std::string& binary) {
    const Runtime& cl = runtime();
    const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
    const size_t size = binary.size();
    cl_program made = cl.clCreateProgramWithBinary(context, 1, &device, &size, &bytes, nullptr, nullptr);
    if (made == nullptr) return nullptr;
    const Owned<cl_program> program(made, cl.clReleaseProgram);
    return cl.clBuildProgram(made, 1, &device, options, nullptr, nullptr) == CL_SUCCESS ? program : nullptr;
}

/// Empty if the driver gives none.
std::string binary_of(cl_program program) {
    size_t size = 0;
    if (runtime().clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr) != CL_SUCCESS)
        return "";
    std::string binary(size, '\0');
    char* place = binary.data();
    return runtime().clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place, &place, nullptr) == CL_SUCCESS
               ? binary
               : "";
}

}  // namespace

Owned<cl_program> build_program(cl_context context, cl_device_id device, const std::string& source,
                                BinaryCache* cache) {
    if (cache == nullptr) return from_source(context, device, source);
    const auto text = [&](cl_device_info property) { return text_of(runtime().clGetDeviceInfo, device, property); };
    const std::string key = fmt::format("{}\n{}\n{}\n{}\n{}\n{}", runtime().library.identity(), text(CL_DEVICE_NAME),
                                        text(CL_DEVICE_VERSION), text(CL_DRIVER_VERSION), options, source);
    if (const std::optional<std::string> cached = cache->find(key))
        if (Owned<cl_program> program = from_binary(context, device, *cached)) return program;
    Owned<cl_program> program = from_source(context, device, source);
    if (const std::string binary = binary_of(program.get()); !binary.empty()) cache->store(key, binary);
    return program;
}

}  // namespace secant::device::opencl
