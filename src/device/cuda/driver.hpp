// The part of CUDA's driver API that the back end uses, declared here so that it builds without the toolkit.
#pragma once

#include <cstddef>

#include "device/cuda_hip/call.hpp"

namespace secant::device::cuda {

using cuda_hip::Object, cuda_hip::Result;

enum Attribute : int {
    shared_memory_per_block = 8,
    clock_rate = 13,
    multiprocessors = 16,
    memory_clock_rate = 36,
    memory_bus_bits = 37,
    capability_major = 75,
    capability_minor = 76
};

constexpr int pointer_memory_type = 2, pointer_device_ordinal = 9, memory_on_device = 2;

[[noreturn]] void fail(Result result, const char* function);

template <class... Parameters>
using Call = cuda_hip::Call<fail, Parameters...>;

struct Driver {
    DriverLibrary library{"libcuda.so.1"};
    Call<Result, const char**> error_string{library, "cuGetErrorString"};
    Call<unsigned> init{library, "cuInit"};
    Call<int*> version{library, "cuDriverGetVersion"};
    Call<int*> device_count{library, "cuDeviceGetCount"};
    Call<int*, int> device_get{library, "cuDeviceGet"};
    Call<char*, int, int> device_name{library, "cuDeviceGetName"};
    Call<int*, Attribute, int> device_attribute{library, "cuDeviceGetAttribute"};
    Call<size_t*, int> device_memory{library, "cuDeviceTotalMem_v2"};
    Call<Object*, int> context_retain{library, "cuDevicePrimaryCtxRetain"};
    Call<int> context_release{library, "cuDevicePrimaryCtxRelease_v2"};
    Call<Object> context_push{library, "cuCtxPushCurrent_v2"};
    Call<Object*> context_pop{library, "cuCtxPopCurrent_v2"};
    Call<> context_wait{library, "cuCtxSynchronize"};
    Call<int*, int, Object> pointer_attribute{library, "cuPointerGetAttribute"};
    Call<size_t*, size_t*> memory_info{library, "cuMemGetInfo_v2"};
    Call<Object*, size_t> allocate{library, "cuMemAlloc_v2"};
    Call<Object> free{library, "cuMemFree_v2"};
    Call<Object*, size_t> allocate_host{library, "cuMemAllocHost_v2"};
    Call<Object> free_host{library, "cuMemFreeHost"};
    Call<Object*, const void*> module_load{library, "cuModuleLoadData"};
    Call<Object> module_unload{library, "cuModuleUnload"};
    Call<Object*, Object, const char*> module_function{library, "cuModuleGetFunction"};
    Call<int*, int, Object> function_attribute{library, "cuFuncGetAttribute"};
    Call<Object*, unsigned> stream_create{library, "cuStreamCreate"};
    Call<Object> stream_wait{library, "cuStreamSynchronize"};
    Call<Object> stream_destroy{library, "cuStreamDestroy_v2"};
    Call<Object*, unsigned> event_create{library, "cuEventCreate"};
    Call<Object, Object> event_record{library, "cuEventRecord"};
    Call<Object> event_query{library, "cuEventQuery"};
    Call<Object> event_wait{library, "cuEventSynchronize"};
    Call<Object> event_destroy{library, "cuEventDestroy_v2"};
    Call<Object, const void*, size_t, Object> upload{library, "cuMemcpyHtoDAsync_v2"};
    Call<void*, Object, size_t, Object> download{library, "cuMemcpyDtoHAsync_v2"};
    Call<Object, Object, size_t, Object> copy{library, "cuMemcpyDtoDAsync_v2"};
    Call<Object, unsigned char, size_t, Object> fill{library, "cuMemsetD8Async"};
    Call<Object, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Object, void**, void**> launch{
        library, "cuLaunchKernel"};
};

/// Opens the library on first use.
const Driver& driver();

}  // namespace secant::device::cuda
