// An OpenCL loader that passes all to the real one, which it knows as libRealOpenCL.so, but lists an empty and a
// failing platform first. With MOCK_MISCOMPILE its compiler gets a multiplication wrong, with MOCK_SMALL_GPU its
// devices claim to be GPUs of 256 MiB, with MOCK_BIG_ENDIAN to be that, and while MOCK_LAUNCHES_FAIL is set they run
// nothing. With MOCK_ABORTED their commands end in an error that only events show. With MOCK_SMALL_BUFFERS no buffer
// may have more than 8 MiB. Asking for a larger one ends the program, and with MOCK_ORDERED_UPLOADS so does an upload
// that does not wait for another queue's to the same buffer.
#define CL_TARGET_OPENCL_VERSION 120
#pragma GCC visibility push(default)
#include <CL/cl.h>
#pragma GCC visibility pop
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string>

namespace {

#define REAL(name) (reinterpret_cast<decltype(&(name))>(dlsym(dlopen("libRealOpenCL.so", RTLD_NOW), #name)))

char empty_platform, failing_platform;

bool is(cl_platform_id platform, char& mock) { return static_cast<void*>(platform) == &mock; }

constexpr size_t small_buffer = 8 << 20;

void expect(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "mock OpenCL: %s\n", rule);
    _exit(70);
}

struct Upload {
    cl_command_queue queue;
    cl_event event;
};

/// Each buffer's last, until its queue is finished. It is kept only with MOCK_ORDERED_UPLOADS.
std::map<cl_mem, Upload> uploads;
std::mutex mutex;

}  // namespace

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id* platforms, cl_uint* count) {
    if (platforms == nullptr) {
        const cl_int status = REAL(clGetPlatformIDs)(0, nullptr, count);
        *count += 2;
        return status;
    }
    platforms[0] = reinterpret_cast<cl_platform_id>(&empty_platform);
    platforms[1] = reinterpret_cast<cl_platform_id>(&failing_platform);
    return REAL(clGetPlatformIDs)(capacity - 2, platforms + 2, nullptr);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id* devices,
                      cl_uint* count) {
    if (is(platform, failing_platform)) return CL_OUT_OF_RESOURCES;
    if (!is(platform, empty_platform)) return REAL(clGetDeviceIDs)(platform, type, capacity, devices, count);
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

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t capacity, void* value, size_t* size) {
    const cl_int status = REAL(clGetDeviceInfo)(device, name, capacity, value, size);
    if (name == CL_DEVICE_ENDIAN_LITTLE && std::getenv("MOCK_BIG_ENDIAN") != nullptr)
        *static_cast<cl_bool*>(value) = CL_FALSE;
    if (name == CL_DEVICE_MAX_MEM_ALLOC_SIZE && std::getenv("MOCK_SMALL_BUFFERS") != nullptr)
        *static_cast<cl_ulong*>(value) = small_buffer;
    if (value == nullptr || std::getenv("MOCK_SMALL_GPU") == nullptr) return status;
    if (name == CL_DEVICE_TYPE) *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
    if (name == CL_DEVICE_GLOBAL_MEM_SIZE) *static_cast<cl_ulong*>(value) = 256 << 20;
    return status;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
    expect(size <= small_buffer || std::getenv("MOCK_SMALL_BUFFERS") == nullptr, "a buffer is too large");
    return REAL(clCreateBuffer)(context, flags, size, host, status);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t size,
                            const void* from, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    const cl_int status =
        REAL(clEnqueueWriteBuffer)(queue, buffer, blocks, offset, size, from, waits, wait_list, event);
    if (std::getenv("MOCK_ORDERED_UPLOADS") == nullptr) return status;
    const std::lock_guard lock(mutex);
    if (const auto last = uploads.find(buffer); last != uploads.end() && last->second.queue != queue) {
        expect(std::count(wait_list, wait_list + waits, last->second.event) != 0, "two queues write a buffer at once");
        std::fputs("mock OpenCL: an upload waits for another queue's\n", stderr);
    }
    uploads[buffer] = {queue, *event};
    return status;
}

cl_int clFinish(cl_command_queue queue) {
    const cl_int status = REAL(clFinish)(queue);
    if (std::getenv("MOCK_ORDERED_UPLOADS") == nullptr) return status;
    const std::lock_guard lock(mutex);
    std::erase_if(uploads, [&](const auto& entry) { return entry.second.queue == queue; });
    return status;
}

cl_int clGetEventInfo(cl_event event, cl_event_info name, size_t capacity, void* value, size_t* size) {
    const cl_int status = REAL(clGetEventInfo)(event, name, capacity, value, size);
    if (std::getenv("MOCK_ABORTED") != nullptr) *static_cast<cl_int*>(value) = CL_OUT_OF_RESOURCES;
    return status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* lanes, const size_t* group, cl_uint waits, const cl_event* wait_list,
                              cl_event* event) {
    if (std::getenv("MOCK_LAUNCHES_FAIL") != nullptr) return CL_OUT_OF_RESOURCES;
    return REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, lanes, group, waits, wait_list, event);
}
