// A CUDA driver with one GPU, on which every call that would do work fails.
// MOCK_CAPABILITY is the GPU's major compute capability, and MOCK_VERSION the driver's version.
#include <cstdio>
#include <cstdlib>
#include <string>

#pragma GCC visibility push(default)
extern "C" {

int cuGetErrorString(int, const char** text) { return *text = "the GPU fell off the bus", 0; }
int cuDriverGetVersion(int* version) { return *version = std::stoi(std::getenv("MOCK_VERSION")), 0; }
int cuDeviceGetCount(int* count) { return *count = 1, 0; }
int cuDeviceGet(int* device, int) { return *device = 0, 0; }
int cuDeviceGetName(char* name, int size, int) { return std::snprintf(name, static_cast<size_t>(size), "Mock GPU"), 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int) { return *bytes = size_t{1} << 30, 0; }
int cuDevicePrimaryCtxRetain(const void** context, int) { return *context = "context", 0; }

int cuDeviceGetAttribute(int* value, int attribute, int) {
    constexpr int capability_major = 75, capability_minor = 76;
    *value = attribute == capability_major   ? std::stoi(std::getenv("MOCK_CAPABILITY"))
             : attribute == capability_minor ? 0
                                             : 4;
    return 0;
}

static int succeed() { return 0; }
static int fail() { return 999; }

using Function = int();
[[gnu::alias("succeed")]] Function cuInit, cuDevicePrimaryCtxRelease_v2, cuCtxPushCurrent_v2, cuCtxPopCurrent_v2;
[[gnu::alias("fail")]] Function cuMemAlloc_v2, cuMemFree_v2, cuMemAllocHost_v2, cuMemFreeHost, cuModuleLoadData,
    cuModuleUnload, cuModuleGetFunction, cuFuncGetAttribute, cuStreamCreate, cuStreamSynchronize, cuStreamDestroy_v2,
    cuEventCreate, cuEventRecord, cuEventQuery, cuEventSynchronize, cuEventDestroy_v2, cuMemcpyHtoDAsync_v2,
    cuMemcpyDtoHAsync_v2, cuMemcpyDtoDAsync_v2, cuMemsetD8Async, cuLaunchKernel, cuCtxSynchronize,
    cuPointerGetAttribute, cuMemGetInfo_v2;
}
#pragma GCC visibility pop
