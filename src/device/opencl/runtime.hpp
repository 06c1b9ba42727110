// The OpenCL functions that the back end uses, from the system's loader.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <memory>
#include <type_traits>

#include "device/driver_library.hpp"

namespace secant::device::opencl {

struct Runtime {
    DriverLibrary library{"libOpenCL.so.1"};
#define SECANT_OPENCL(name) decltype(::name)* const name = library.function<decltype(::name)>(#name)
    SECANT_OPENCL(clGetPlatformIDs);
    SECANT_OPENCL(clGetDeviceIDs);
    SECANT_OPENCL(clGetDeviceInfo);
    SECANT_OPENCL(clCreateContext);
    SECANT_OPENCL(clReleaseContext);
    SECANT_OPENCL(clCreateCommandQueue);
    SECANT_OPENCL(clReleaseCommandQueue);
    SECANT_OPENCL(clCreateBuffer);
    SECANT_OPENCL(clReleaseMemObject);
    SECANT_OPENCL(clCreateProgramWithSource);
    SECANT_OPENCL(clCreateProgramWithBinary);
    SECANT_OPENCL(clGetProgramInfo);
    SECANT_OPENCL(clBuildProgram);
    SECANT_OPENCL(clGetProgramBuildInfo);
    SECANT_OPENCL(clReleaseProgram);
    SECANT_OPENCL(clCreateKernel);
    SECANT_OPENCL(clGetKernelWorkGroupInfo);
    SECANT_OPENCL(clSetKernelArg);
    SECANT_OPENCL(clReleaseKernel);
    SECANT_OPENCL(clEnqueueMapBuffer);
    SECANT_OPENCL(clEnqueueUnmapMemObject);
    SECANT_OPENCL(clEnqueueWriteBuffer);
    SECANT_OPENCL(clEnqueueReadBuffer);
    SECANT_OPENCL(clEnqueueCopyBuffer);
    SECANT_OPENCL(clEnqueueFillBuffer);
    SECANT_OPENCL(clEnqueueNDRangeKernel);
    SECANT_OPENCL(clGetEventInfo);
    SECANT_OPENCL(clReleaseEvent);
    SECANT_OPENCL(clFlush);
    SECANT_OPENCL(clFinish);
#undef SECANT_OPENCL
};

/// Opens the loader on first use.
const Runtime& runtime();

/// Throws unless `status` is success. `action` completes "OpenCL could not …".
void check(cl_int status, const char* action);

/// Calls a function that reports the size of a text, then the text.
template <class Query, class... Arguments>
std::string text_of(Query* query, Arguments... arguments) {
    size_t size = 0;
    check(query(arguments..., 0, nullptr, &size), "answer a query");
    std::string text(size, '\0');
    check(query(arguments..., size, text.data(), nullptr), "answer a query");
    return text.substr(0, text.find('\0'));
}

template <class Object>
using Owned = std::shared_ptr<std::remove_pointer_t<Object>>;

/// Calls a function that returns a new object and stores its status through its last parameter.
template <class Create, class Object, class... Arguments>
Owned<Object> make(const char* action, Create* create, cl_int (*release)(Object), Arguments... arguments) {
    cl_int status = CL_SUCCESS;
    Object object = create(arguments..., &status);
    check(status, action);
    return {object, release};
}

}  // namespace secant::device::opencl
