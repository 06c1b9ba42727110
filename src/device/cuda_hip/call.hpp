// What the interfaces of CUDA and HIP have in common: functions that return 0 or an error, on opaque handles.
#pragma once

#include "device/driver_library.hpp"

namespace secant::device::cuda_hip {

using Result = int;
/// Stands for each of the API's opaque handles, and for a device address.
using Object = void*;

constexpr Result out_of_memory = 2, not_ready = 600;
constexpr int function_max_threads_per_block = 0;
constexpr unsigned stream_non_blocking = 1;
constexpr unsigned event_blocking_sync = 1, event_disable_timing = 2;

/// A driver function that throws, through `Fail`, if it fails.
template <void (*Fail)(Result, const char* function), class... Parameters>
class Call {
public:
    Call(const DriverLibrary& library, const char* name)
        : unchecked(library.function<Result(Parameters...)>(name)), name_(name) {}

    void operator()(Parameters... arguments) const {
        if (const Result result = unchecked(arguments...); result != 0) Fail(result, name_);
    }

    Result (*const unchecked)(Parameters...);  ///< for destructors

private:
    const char* name_;
};

}  // namespace secant::device::cuda_hip
