// A HIP runtime and hipRTC with two GPUs, defined against AMD's own headers. A stream does its work only when it is
// waited for. With MOCK_DAMAGE, downloads of at least that many bytes have a wrong bit.
#define __HIP_PLATFORM_AMD__
#pragma GCC visibility push(default)
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#pragma GCC visibility pop

#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "drivers/mock_gpu.hpp"

using mock::expect;
using Lock = std::lock_guard<std::recursive_mutex>;

namespace {

thread_local int current = 0;
constexpr size_t shared_memory = 64 << 10;

constexpr const char* header = R"(
#define __builtin_amdgcn_fence(order, scope)
#define __builtin_amdgcn_s_barrier mock_lane.barrier
#define __builtin_amdgcn_workitem_id_x() mock_lane.index
#define __builtin_amdgcn_workgroup_id_x() mock_lane.group
#define __builtin_amdgcn_workgroup_size_x() mock_lane.size
#define __builtin_amdgcn_grid_size_x() (mock_lane.size * mock_lane.groups)
alignas(16) unsigned char shared_memory[64 << 10];
template <class T> T take(const unsigned long*& values) { T value; __builtin_memcpy(&value, values++, sizeof(T)); return value; }
template <class... P> struct Apply { Apply(void (*f)(P...), P... p) { f(p...); } };
template <class... P> int call(void (*f)(P...), const unsigned long* values) {
    if (values) Apply<P...>{f, take<P>(values)...};
    return sizeof...(P);
})";

struct Block {
    size_t size;
    int gpu;  ///< −1 for the host
};

/// By their addresses. Whatever is left at the end has leaked.
struct Blocks : std::map<const char*, Block, std::greater<>> {
    ~Blocks() {
        expect(empty(), "memory was not freed");
        expect(current == 0, "the thread's GPU was not restored");
    }
} blocks;

hipError_t allocate(void** memory, size_t size, int gpu) {
    const Lock lock(mock::mutex());
    if (size > mock::memory / 2 || (gpu >= 0 && std::getenv("MOCK_FULL") != nullptr)) return hipErrorOutOfMemory;
    *memory = std::memset(std::aligned_alloc(256, (size + 255) / 256 * 256), 0xcd, size);
    blocks[static_cast<char*>(*memory)] = {size, gpu};
    return hipSuccess;
}

hipError_t release(void* memory, int gpu) {
    const Lock lock(mock::mutex());
    const auto found = blocks.find(static_cast<char*>(memory));
    expect(found != blocks.end() && found->second.gpu == gpu, "memory is freed by the wrong call or GPU");
    blocks.erase(found);
    std::free(memory);
    return hipSuccess;
}

bool on_gpu(const void* memory, size_t size) {
    const Lock lock(mock::mutex());
    const auto* first = static_cast<const char*>(memory);
    const auto found = blocks.lower_bound(first);
    return found != blocks.end() && found->second.gpu == current && first + size <= found->first + found->second.size;
}

}  // namespace

struct ihipStream_t {
    hipError_t add(std::function<void()> step) {
        expect(gpu == current, "a stream is used on another GPU");
        work.push_back(std::move(step));
        return hipSuccess;
    }

    hipError_t copy(void* to, const void* from, size_t size, bool to_gpu, bool from_gpu) {
        expect(on_gpu(to, size) == to_gpu && on_gpu(from, size) == from_gpu, "a copy has the wrong direction or size");
        const char* least = std::getenv("MOCK_DAMAGE");
        const bool damage = !to_gpu && least != nullptr && size >= std::stoul(least);
        return add([=] { static_cast<char*>(std::memcpy(to, from, size))[size / 2] ^= damage ? 1 : 0; });
    }

    int gpu = current;
    std::vector<std::function<void()>> work;
};

struct ihipEvent_t {
    hipStream_t stream;
};

struct ihipModuleSymbol_t {
    void* module;
    int (*call)(const uint64_t*);  ///< returns the number of parameters, and with null does only that
};

struct ihipModule_t {
    void* loaded;
    std::map<std::string, ihipModuleSymbol_t> functions;
};

struct _hiprtcProgram {
    std::string source;
    mock::Compiled compiled;
};

const char* hipGetErrorString(hipError_t) { return "the GPU is full"; }
hipError_t hipRuntimeGetVersion(int* version) { return *version = 70100123, hipSuccess; }
hipError_t hipGetDeviceCount(int* count) { return *count = 2, hipSuccess; }
hipError_t hipGetDevice(int* gpu) { return *gpu = current, hipSuccess; }
hipError_t hipSetDevice(int gpu) { return current = gpu, hipSuccess; }
hipError_t hipDeviceTotalMem(size_t* bytes, int) { return *bytes = mock::memory, hipSuccess; }
hipError_t hipDeviceGetName(char* name, int size, int) { return std::snprintf(name, size, "Mock gfx GPU"), hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int gpu) {
    *properties = {};
    std::snprintf(properties->gcnArchName, sizeof properties->gcnArchName, gpu == 0 ? "gfx1030" : "gfx90a:xnack-");
    return hipDeviceGetName(properties->name, sizeof properties->name, gpu);
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int) {
    *value = attribute == hipDeviceAttributeMultiprocessorCount       ? 1
             : attribute == hipDeviceAttributeMaxSharedMemoryPerBlock ? int{shared_memory}
                                                                      : 0;
    return *value != 0 ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipMalloc(void** memory, size_t size) { return allocate(memory, size, current); }
hipError_t hipMemGetInfo(size_t* free, size_t* total) {
    const Lock lock(mock::mutex());
    *free = *total = mock::memory;
    for (const auto& [address, block] : blocks) *free -= block.gpu == current ? std::min(block.size, *free) : 0;
    return hipSuccess;
}
hipError_t hipFree(void* memory) { return release(memory, current); }
hipError_t hipHostMalloc(void** memory, size_t size, unsigned) { return allocate(memory, size, -1); }
hipError_t hipHostFree(void* memory) { return release(memory, -1); }

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
    expect(flags == hipStreamNonBlocking, "a stream would block others");
    return *stream = new ihipStream_t, hipSuccess;
}
hipError_t hipStreamSynchronize(hipStream_t stream) {
    const Lock lock(mock::mutex());
    for (const auto& step : std::exchange(stream->work, {})) step();
    return hipSuccess;
}
hipError_t hipStreamDestroy(hipStream_t stream) {
    expect(stream->work.empty(), "a stream is destroyed with work in it");
    return delete stream, hipSuccess;
}
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
    expect(flags == (hipEventBlockingSync | hipEventDisableTiming), "an event would spin");
    return *event = new ihipEvent_t, hipSuccess;
}
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { return event->stream = stream, hipSuccess; }
hipError_t hipEventQuery(hipEvent_t) { return hipSuccess; }
hipError_t hipEventSynchronize(hipEvent_t event) { return hipStreamSynchronize(event->stream); }
hipError_t hipEventDestroy(hipEvent_t event) { return delete event, hipSuccess; }

hipError_t hipMemcpyHtoDAsync(void* to, void* from, size_t size, hipStream_t stream) {
    return stream->copy(to, from, size, true, false);
}
hipError_t hipMemcpyDtoHAsync(void* to, void* from, size_t size, hipStream_t stream) {
    return stream->copy(to, from, size, false, true);
}
hipError_t hipMemcpyDtoDAsync(void* to, void* from, size_t size, hipStream_t stream) {
    return stream->copy(to, from, size, true, true);
}
hipError_t hipMemsetD8Async(void* to, unsigned char value, size_t size, hipStream_t stream) {
    expect(on_gpu(to, size), "a fill lies outside the GPU's memory");
    return stream->add([=] { std::memset(to, value, size); });
}

/// The code is a line with the architecture, one with the object's size, and the object.
hipError_t hipModuleLoadData(hipModule_t* module, const void* code) {
    hipDeviceProp_t properties;
    expect(hipGetDeviceProperties(&properties, current) == hipSuccess, "no GPU");
    const std::string target = std::string("--gpu-architecture=") + properties.gcnArchName + "\n";
    expect(std::strncmp(static_cast<const char*>(code), target.c_str(), target.size()) == 0,
           "the code is for another GPU");
    char* object = nullptr;
    const size_t size = std::strtoul(static_cast<const char*>(code) + target.size(), &object, 10);
    return *module = new ihipModule_t{mock::load({object + 1, size}), {}}, hipSuccess;
}
hipError_t hipModuleUnload(hipModule_t module) { return delete module, hipSuccess; }

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
    void* call = dlsym(module->loaded, (std::string("call_") + name).c_str());
    *function = &(module->functions[name] = {module->loaded, reinterpret_cast<int (*)(const uint64_t*)>(call)});
    return call != nullptr ? hipSuccess : hipErrorNotFound;
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t) {
    *value = mock::largest_group;
    return attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned groups, unsigned groups_y, unsigned groups_z,
                                 unsigned size, unsigned size_y, unsigned size_z, unsigned shared, hipStream_t stream,
                                 void** arguments, void** extra) {
    expect(groups_y * groups_z * size_y * size_z == 1 && shared <= shared_memory && extra == nullptr,
           "a launch is odd");
    std::vector<uint64_t> values(function->call(nullptr) + 1);
    for (size_t i = 0; i + 1 < values.size(); ++i) std::memcpy(&values[i], arguments[i], 8);
    return stream->add(
        [=] { mock::run(function->module, groups, size, [&](const mock::Lane&) { function->call(values.data()); }); });
}

hiprtcResult hiprtcVersion(int* major, int* minor) { return *major = 9, *minor = 0, HIPRTC_SUCCESS; }
hiprtcResult hiprtcCreateProgram(hiprtcProgram* program, const char* source, const char*, int, const char**,
                                 const char**) {
    return *program = new _hiprtcProgram{source, {}}, HIPRTC_SUCCESS;
}
hiprtcResult hiprtcDestroyProgram(hiprtcProgram* program) { return delete *program, HIPRTC_SUCCESS; }

hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int, const char** options) {
    const std::string& source = program->source;
    std::string calls;
    for (size_t at = 0; (at = source.find("void entry_", at)) != std::string::npos; at += 5) {
        const std::string name = source.substr(at + 5, source.find('(', at) - at - 5);
        calls.append("extern \"C\" int call_")
            .append(name)
            .append("(const unsigned long* v) { return call(")
            .append(name)
            .append(", v); }\n");
    }
    std::string& object = (program->compiled = mock::compile(header, source + calls)).object;
    if (object.empty()) return HIPRTC_ERROR_COMPILATION;
    object = std::string(options[0]) + "\n" + std::to_string(object.size()) + "\n" + object;
    return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t* size) {
    return *size = program->compiled.log.size(), HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char* log) {
    return program->compiled.log.copy(log, SIZE_MAX), HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size) {
    return *size = program->compiled.object.size(), HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCode(hiprtcProgram program, char* code) {
    return program->compiled.object.copy(code, SIZE_MAX), HIPRTC_SUCCESS;
}
