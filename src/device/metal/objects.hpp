// Metal's objects from C++, through the Objective-C runtime. So the back end is compiled and tested on every system.
#pragma once

#include "device/driver_library.hpp"
#include "device/memory.hpp"

namespace secant::device::metal {

using Id = void*;

struct Runtime {
    Runtime();

    /// A search in Metal's library also finds the functions of the Objective-C runtime, on which it depends.
    DriverLibrary library;
    Id (*const copy_all_devices)() = library.function<Id()>("MTLCopyAllDevices");
    Id (*const class_named)(const char*) = library.function<Id(const char*)>("objc_getClass");
    Id (*const class_of)(Id) = library.function<Id(Id)>("object_getClass");
    void* (*const selector)(const char*) = library.function<void*(const char*)>("sel_registerName");
    void* (*const method)(Id, void*) = library.function<void*(Id, void*)>("class_getMethodImplementation");
    void* (*const push_pool)() = library.function<void*()>("objc_autoreleasePoolPush");
    void (*const pop_pool)(void*) = library.function<void(void*)>("objc_autoreleasePoolPop");
};

/// Opens the library on first use.
const Runtime& runtime();

/// [receiver name:arguments…], for a receiver that is not nil. Each type must be the one that the method declares:
/// size_t for NSUInteger and the enumerations.
template <class Result = void, class... Arguments>
Result send(Id receiver, const char* name, Arguments... arguments) {
    void* const selector = runtime().selector(name);
    const auto method =
        reinterpret_cast<Result (*)(Id, void*, Arguments...)>(runtime().method(runtime().class_of(receiver), selector));
    return method(receiver, selector, arguments...);
}

/// Frees the objects that were made in its lifetime and are not owned. The caller's thread may have no such pool.
class Pool {
public:
    Pool() : pop_(runtime().pop_pool), token_(runtime().push_pool()) {}
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() { pop_(token_); }

private:
    void (*pop_)(void*);
    void* token_;
};

/// Throws for nil. `action` completes "Metal could not …".
Id required(Id object, const char* action);
/// Takes over the result of a method whose name begins with "new" or "copy", or of "retain".
Handle own(Id object, const char* action);

/// An NSString in the current pool, for UTF-8.
Id string_from(const std::string& text);
std::string text_of(Id string);
/// What an NSError says, which may be nil.
std::string description_of(Id error);

}  // namespace secant::device::metal
