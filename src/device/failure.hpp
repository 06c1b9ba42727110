// The one exception that the library throws inside itself. The C interface turns it into a status and a message.
#pragma once

#include <stdexcept>
#include <string>

#include "secant/types.h"

namespace secant::device {

struct Failure : std::runtime_error {
    Failure(secant_status code, const std::string& message) : std::runtime_error(message), status(code) {}
    secant_status status;
};

/// A compiler did not take a source.
struct CompileFailure : Failure {
    CompileFailure(const std::string& compiler, const std::string& log)
        : Failure(SECANT_DEVICE_FAILED, compiler + " could not compile a module: " + log) {}
};

inline void require_argument(bool holds, const char* otherwise) {
    if (!holds) throw Failure(SECANT_BAD_ARGUMENT, otherwise);
}

}  // namespace secant::device
