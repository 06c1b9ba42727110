// Metal with one GPU, and as much of the Objective-C runtime as reaches it. It counts references, knows only the
// methods that each class has, and runs a launch only when that is waited for.
// With MOCK_OLD the GPU lacks Metal 3, and with MOCK_HANG every launch fails.
#include <cstring>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "drivers/mock_gpu.hpp"

namespace {

using mock::expect;
using Lock = std::lock_guard<std::recursive_mutex>;

constexpr size_t shared_memory = 32 << 10;
/// A GPU address is not a host address. This is their difference, which a launch takes off again.
constexpr uint64_t gpu_offset = uint64_t{0x5ec} << 52;

constexpr const char* header = R"(
#define device
#define threadgroup
#define thread
#define constant const
#define kernel extern "C"
namespace metal {
enum mem_flags { mem_device = 1, mem_threadgroup = 2, memory_order_relaxed };
typedef unsigned atomic_uint;
inline void threadgroup_barrier(int) { mock_lane.barrier(); }
inline unsigned atomic_fetch_add_explicit(unsigned* counter, unsigned amount, int) { return (*counter += amount) - amount; }
inline unsigned long mulhi(unsigned long a, unsigned long b) { return (__uint128_t)a * b >> 64; }
})";

struct Size {
    size_t width, height, depth;
};

/// An object of any class. A class is one too, whose `kind` begins with "+".
struct Object {
    std::string kind, text{};
    int references = 1;
    size_t number = 0;           ///< a buffer's length, a language version, or a status
    void* pointer = nullptr;     ///< a buffer's memory, or a module
    Object* commands = nullptr;  ///< of an encoder
    std::vector<uint64_t> values{};
    std::set<const Object*> used{};
    size_t shared = 0, groups = 0, group_size = 0;
};
using Id = Object*;
using Selector = const char*;

struct Live : std::set<Id> {
    ~Live() { expect(empty(), "an object was not released"); }
} live;
thread_local std::vector<std::vector<Id>> pools;

Id make(Object object) {
    const Lock lock(mock::mutex());
    return *live.insert(new Object(std::move(object))).first;
}

Id pooled(Object object) {
    expect(!pools.empty(), "there is no autorelease pool");
    return pools.back().emplace_back(make(std::move(object)));
}

void release(Id object, Selector) {
    const Lock lock(mock::mutex());
    if (--object->references != 0) return;
    if (object->kind == "MTLBuffer") std::free(object->pointer);
    live.erase(object);
    delete object;
}

enum Status : size_t { encoding = 0, committed = 2, completed = 4, failed = 5 };

void run(Id commands, Selector) {
    const Lock lock(mock::mutex());
    expect(commands->number == committed, "commands are waited for that were not committed");
    commands->number = std::getenv("MOCK_HANG") != nullptr ? failed : completed;
    for (uint64_t& value : commands->values) {
        if (value >> 52 != gpu_offset >> 52) continue;
        value -= gpu_offset;
        bool resident = false;
        for (const Object* buffer : commands->used)
            resident |= value - reinterpret_cast<uint64_t>(buffer->pointer) <= buffer->number;
        expect(resident, "a launch reaches a buffer that it did not declare");
    }
    using Entry = void(const uint64_t*, void*, unsigned, unsigned, unsigned, unsigned);
    auto* entry = reinterpret_cast<Entry*>(dlsym(commands->pointer, commands->text.c_str()));
    std::vector<long double> shared(commands->shared / 16);
    mock::run(commands->pointer, commands->groups, commands->group_size, [&](const mock::Lane& lane) {
        entry(commands->values.data(), shared.data(), lane.index, lane.group, lane.size, lane.groups);
    });
}

Id new_library(Id, Selector, Id source, Id options, Id* error) {
    expect(options->number == 3 << 16, "addresses need version 3.0 of the language");
    const mock::Compiled compiled = mock::compile(header, source->text);
    if (compiled.object.empty()) return *error = pooled({"NSError", compiled.log}), nullptr;
    return make({.kind = "MTLLibrary", .pointer = mock::load(compiled.object)});
}

Id new_buffer(Id, Selector, size_t size, size_t options) {
    expect(size != 0 && options == 0, "a buffer is empty, or not shared with the CPU");
    if (std::getenv("MOCK_FULL") != nullptr) return nullptr;
    return make({.kind = "MTLBuffer",
                 .number = size,
                 .pointer = std::memset(std::aligned_alloc(256, (size + 255) / 256 * 256), 0xcd, size)});
}

struct Method {
    template <class Function>
    Method(Function function) : address(reinterpret_cast<void*>(+function)) {}
    void* address;
};

Object gpu{"MTLDevice"};

// clang-format off
const std::map<std::string, Method> methods{
    {"retain", [](Id self, Selector) { const Lock lock(mock::mutex()); return ++self->references, self; }},
    {"release", release},
    {"+NSString stringWithUTF8String:", [](Id, Selector, const char* text) { return pooled({"NSString", text}); }},
    {"NSString UTF8String", [](Id self, Selector) { return self->text.c_str(); }},
    {"NSError localizedDescription", [](Id self, Selector) { return pooled({"NSString", self->text}); }},
    {"NSError code", [](Id, Selector) { return ptrdiff_t{2}; }},
    {"NSArray count", [](Id, Selector) { return size_t{1}; }},
    {"NSArray objectAtIndex:", [](Id, Selector, size_t) { return &gpu; }},
    {"+NSProcessInfo processInfo", [](Id, Selector) { return pooled({"NSProcessInfo"}); }},
    {"NSProcessInfo operatingSystemVersionString", [](Id, Selector) { return pooled({"NSString", "Version 0"}); }},
    {"+MTLCompileOptions new", [](Id, Selector) { return make({"MTLCompileOptions"}); }},
    {"MTLCompileOptions setLanguageVersion:", [](Id self, Selector, size_t version) { self->number = version; }},
    {"MTLDevice name", [](Id, Selector) { return pooled({"NSString", "Mock GPU"}); }},
    {"MTLDevice recommendedMaxWorkingSetSize", [](Id, Selector) { return uint64_t{mock::memory}; }},
    {"MTLDevice maxBufferLength", [](Id, Selector) { return mock::memory / 2; }},
    {"MTLDevice maxThreadgroupMemoryLength", [](Id, Selector) { return shared_memory; }},
    {"MTLDevice supportsFamily:", [](Id, Selector, ptrdiff_t family) { return family == 5001 && !std::getenv("MOCK_OLD"); }},
    {"MTLDevice newCommandQueue", [](Id, Selector) { return make({"MTLCommandQueue"}); }},
    {"MTLDevice newBufferWithLength:options:", new_buffer},
    {"MTLDevice newLibraryWithSource:options:error:", new_library},
    {"MTLDevice newComputePipelineStateWithFunction:error:", [](Id, Selector, Id function, Id*) {
        return make({.kind = "MTLComputePipelineState", .text = function->text, .pointer = function->pointer}); }},
    {"MTLLibrary newFunctionWithName:", [](Id self, Selector, Id name) {
        const bool exists = dlsym(self->pointer, name->text.c_str()) != nullptr;
        return exists ? make({.kind = "MTLFunction", .text = name->text, .pointer = self->pointer}) : nullptr; }},
    {"MTLComputePipelineState maxTotalThreadsPerThreadgroup", [](Id, Selector) { return size_t{mock::largest_group}; }},
    {"MTLBuffer contents", [](Id self, Selector) { return self->pointer; }},
    {"MTLBuffer gpuAddress", [](Id self, Selector) { return reinterpret_cast<uint64_t>(self->pointer) + gpu_offset; }},
    {"MTLCommandQueue commandBuffer", [](Id, Selector) { return pooled({"MTLCommandBuffer"}); }},
    {"MTLCommandBuffer computeCommandEncoder", [](Id self, Selector) {
        return self->commands = pooled({.kind = "MTLComputeCommandEncoder", .commands = self}); }},
    {"MTLCommandBuffer commit", [](Id self, Selector) {
        expect(self->commands == nullptr, "an encoder was not ended");
        self->number = committed; }},
    {"MTLCommandBuffer waitUntilCompleted", run},
    {"MTLCommandBuffer status", [](Id self, Selector) { return self->number; }},
    {"MTLCommandBuffer error", [](Id, Selector) { return pooled({"NSError", "the GPU hung"}); }},
    {"MTLComputeCommandEncoder setComputePipelineState:", [](Id self, Selector, Id state) {
        self->commands->pointer = state->pointer;
        self->commands->text = state->text; }},
    {"MTLComputeCommandEncoder useResource:usage:", [](Id self, Selector, Id buffer, size_t usage) {
        if (usage == 3) self->commands->used.insert(buffer); }},
    {"MTLComputeCommandEncoder setBytes:length:atIndex:", [](Id self, Selector, const uint64_t* values, size_t size, size_t index) {
        expect(size != 0 && size <= 4096 && index == 0, "bytes are too many, or at the wrong index");
        self->commands->values.assign(values, values + size / 8); }},
    {"MTLComputeCommandEncoder setThreadgroupMemoryLength:atIndex:", [](Id self, Selector, size_t size, size_t index) {
        expect(size != 0 && size % 16 == 0 && size <= shared_memory && index == 0, "threadgroup memory has a bad size");
        self->commands->shared = size; }},
    {"MTLComputeCommandEncoder dispatchThreadgroups:threadsPerThreadgroup:", [](Id self, Selector, Size grid, Size group) {
        expect(grid.height * grid.depth * group.height * group.depth == 1, "a grid has more than one dimension");
        self->commands->groups = grid.width;
        self->commands->group_size = group.width; }},
    {"MTLComputeCommandEncoder endEncoding", [](Id self, Selector) { self->commands->commands = nullptr; }}};
// clang-format on

std::map<std::string, Object> classes{
    {"NSString", {"+NSString"}}, {"NSProcessInfo", {"+NSProcessInfo"}}, {"MTLCompileOptions", {"+MTLCompileOptions"}}};

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void* MTLCopyAllDevices() { return make({"NSArray"}); }
void* objc_getClass(const char* name) { return &classes.at(name); }
const char* sel_registerName(const char* name) { return name; }

const char* object_getClass(void* receiver) {
    const Lock lock(mock::mutex());
    Id object = static_cast<Id>(receiver);
    bool exists = object == &gpu || live.contains(object);
    for (const auto& [name, known] : classes) exists |= object == &known;
    expect(exists, "a message goes to nil, or to an object that was released");
    return object->kind.c_str();
}

void* class_getMethodImplementation(const char* kind, const char* selector) {
    auto found = methods.find(std::string(kind) + " " + selector);
    if (found == methods.end()) found = methods.find(selector);
    expect(found != methods.end(), "an object lacks a method");
    return found->second.address;
}

void* objc_autoreleasePoolPush() { return &pools.emplace_back(); }
void objc_autoreleasePoolPop(void*) {
    for (Id object : pools.back()) release(object, nullptr);
    pools.pop_back();
}
}
#pragma GCC visibility pop
