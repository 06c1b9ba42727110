// The part of HIP's runtime that the back end uses, declared here so that it builds without ROCm.
#pragma once

#include <cstddef>

#include "device/binary_cache.hpp"
#include "device/cuda_hip/call.hpp"

namespace secant::device::hip {

using cuda_hip::Object, cuda_hip::Result;

enum Attribute : int { multiprocessors = 63, shared_memory_per_block = 74 };

[[noreturn]] void fail(Result result, const char* function);

template <class... Parameters>
using Call = cuda_hip::Call<fail, Parameters...>;

/// That of ROCm 7, 6 or 5.
DriverLibrary open_runtime();

struct Runtime {
    DriverLibrary library = open_runtime();
    const char* (*const error_string)(Result) = library.function<const char*(Result)>("hipGetErrorString");
    Call<int*> version{library, "hipRuntimeGetVersion"};
    Call<int*> device_count{library, "hipGetDeviceCount"};
    Call<char*, int, int> device_name{library, "hipDeviceGetName"};
    Call<int*, Attribute, int> device_attribute{library, "hipDeviceGetAttribute"};
    Call<void*, int> device_properties{library, "hipGetDeviceProperties"};
    Call<size_t*, int> device_memory{library, "hipDeviceTotalMem"};
    Call<int*> get_device{library, "hipGetDevice"};
    Call<int> set_device{library, "hipSetDevice"};
    Call<size_t*, size_t*> memory_info{library, "hipMemGetInfo"};
    Call<Object*, size_t> allocate{library, "hipMalloc"};
    Call<Object> free{library, "hipFree"};
    Call<Object*, size_t, unsigned> allocate_host{library, "hipHostMalloc"};
    Call<Object> free_host{library, "hipHostFree"};
    Call<Object*, const void*> module_load{library, "hipModuleLoadData"};
    Call<Object> module_unload{library, "hipModuleUnload"};
    Call<Object*, Object, const char*> module_function{library, "hipModuleGetFunction"};
    Call<int*, int, Object> function_attribute{library, "hipFuncGetAttribute"};
    Call<Object*, unsigned> stream_create{library, "hipStreamCreateWithFlags"};
    Call<Object> stream_wait{library, "hipStreamSynchronize"};
    Call<Object> stream_destroy{library, "hipStreamDestroy"};
    Call<Object*, unsigned> event_create{library, "hipEventCreateWithFlags"};
    Call<Object, Object> event_record{library, "hipEventRecord"};
    Call<Object> event_query{library, "hipEventQuery"};
    Call<Object> event_wait{library, "hipEventSynchronize"};
    Call<Object> event_destroy{library, "hipEventDestroy"};
    Call<Object, const void*, size_t, Object> upload{library, "hipMemcpyHtoDAsync"};
    Call<void*, Object, size_t, Object> download{library, "hipMemcpyDtoHAsync"};
    Call<Object, Object, size_t, Object> copy{library, "hipMemcpyDtoDAsync"};
    Call<Object, unsigned char, size_t, Object> fill{library, "hipMemsetD8Async"};
    Call<Object, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Object, void**, void**> launch{
        library, "hipModuleLaunchKernel"};
};

/// Opens the library on first use.
const Runtime& runtime();

struct Version {
    int major, minor, patch;
};
Version version();

/// Machine code for an architecture such as "gfx90a:sramecc+:xnack-", from the cache or from hipRTC. It needs no GPU.
std::string compile_code_object(const std::string& source, const std::string& architecture, BinaryCache& cache);

}  // namespace secant::device::hip
