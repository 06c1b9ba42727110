// What a secant_context is, and the ways in which a C function reaches its devices.
#pragma once

#include "api/errors.hpp"
#include "runtime/arguments.hpp"
#include "runtime/devices.hpp"
#include "runtime/operation.hpp"
#include "secant/context.h"

/// Every object that is made on a context shares its devices, as its first member, so they outlive its memory.
struct secant_context {
    std::shared_ptr<secant::runtime::Devices> devices;
    std::string reason;
    secant::device::Properties whole;  ///< of all its devices together
};

namespace secant::api {

using runtime::Arguments, runtime::Array, runtime::Devices, runtime::Execution, runtime::Part, runtime::Runtime;

/// Refuses a context that is NULL, or inherited through fork().
inline Devices& devices_of(const secant_context* context) {
    Devices& devices = *required(context, "context").devices;
    devices.require_not_inherited();
    return devices;
}

/// For calls that the devices do not share. Also refuses a device that gave a wrong answer.
inline Runtime& first_device(const secant_context* context) { return devices_of(context).usable(); }

/// In the child of a fork(), an inherited object is left as it is.
template <class Object>
void destroy(Object* object) {
    if (object != nullptr && !object->devices->inherited()) delete object;
}

/// The whole body of the C function of an operation. `verdicts` is NULL if it gives none.
inline secant_status call(const secant_context* context, const runtime::Operation& operation, size_t count,
                          std::initializer_list<secant_column> inputs, std::initializer_list<secant_output> outputs,
                          unsigned flags, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, operation.gives_verdicts ? count : 0, [&] {
        runtime::call(devices_of(context), operation, count, inputs, outputs, flags, verdicts, or_default(monitor));
    });
}

/// A caller's objects, one after another.
template <class Object>
secant_column column_of(const Object* objects) {
    return {objects, sizeof(Object), 0, nullptr};
}

}  // namespace secant::api
