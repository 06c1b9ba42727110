// An OpenCL loader that passes all to the real one, which it knows as libRealOpenCL.so, but lists an empty and a
// failing platform first. With MOCK_MISCOMPILE its compiler gets a multiplication wrong, with MOCK_SMALL_GPU its
// devices claim to be GPUs of 256 MiB, with MOCK_BIG_ENDIAN to be that, and while MOCK_LAUNCHES_FAIL is set they run
// nothing. With MOCK_ABORTED their commands end in an error that only events show.
#define CL_TARGET_OPENCL_VERSION 120
#pragma GCC visibility push(default)
#include <CL/cl.h>
#pragma GCC visibility pop
#include <dlfcn.h>

#include <cstdlib>
#include <string>

namespace {

#define REAL(name) (reinterpret_cast<decltype(&(name))>(dlsym(dlopen("libRealOpenCL.so", RTLD_NOW), #name)))

char empty_platform, failing_platform;

bool is(cl_platform_id platform, char& mock) { return static_cast<void*>(platform) == &mock; }

}  // namespace

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
    if (platforms == nullptr) {
        const cl_int status = REAL(clGetPlatformIDs)(0, nullptr, count);
        *count += 2;
        return status;
    }
    platforms[0] = reinterpret_cast<cl_platform_id>(&empty_platform);
    platforms[1] = reinterpret_cast<cl_platform_id>(&failing_platform);
    return REAL(clGetPlatformIDs)(room - 2, platforms + 2, nullptr);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices,
                      cl_uint* count) {
    if (is(platform, failing_platform)) return CL_OUT_OF_RESOURCES;
    if (!is(platform, empty_platform)) return REAL(clGetDeviceIDs)(platform, type, room, devices, count);
    if (count != nullptr) *count = 0;
    return CL_SUCCESS;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint, const char** texts, const size_t*, cl_int* status) {
    std::string source = texts[0];
    const std::string product = "(u64)a * b + c + *carry";
    if (std::getenv("MOCK_MISCOMPILE") != nullptr)
        source.insert(source.find(product) + product.size(), " % 0x80000000U");
    const char* text = source.c_str();
    return REAL(clCreateProgramWithSource)(context, 1, &text, nullptr, status);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t room, void* value, size_t* size) {
    const cl_int status = REAL(clGetDeviceInfo)(device, name, room, value, size);
    if (name == CL_DEVICE_ENDIAN_LITTLE && std::getenv("MOCK_BIG_ENDIAN") != nullptr)
        *static_cast<cl_bool*>(value) = CL_FALSE;
    if (value == nullptr || std::getenv("MOCK_SMALL_GPU") == nullptr) return status;
    if (name == CL_DEVICE_TYPE) *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
    if (name == CL_DEVICE_GLOBAL_MEM_SIZE) *static_cast<cl_ulong*>(value) = 256 << 20;
    return status;
}

cl_int clGetEventInfo(cl_event event, cl_event_info name, size_t room, void* value, size_t* size) {
    const cl_int status = REAL(clGetEventInfo)(event, name, room, value, size);
    if (std::getenv("MOCK_ABORTED") != nullptr) *static_cast<cl_int*>(value) = CL_OUT_OF_RESOURCES;
    return status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* lanes, const size_t* group, cl_uint waits, const cl_event* wait_list,
                              cl_event* event) {
    if (std::getenv("MOCK_LAUNCHES_FAIL") != nullptr) return CL_OUT_OF_RESOURCES;
    return REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, lanes, group, waits, wait_list, event);
}
