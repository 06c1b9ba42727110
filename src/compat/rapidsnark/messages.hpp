// Where exceptions end: the edge of librapidsnark.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace secant::rapidsnark {

/// A failure with a code of its own.
struct Refusal : std::runtime_error {
    Refusal(int of_code, const std::string& cause) : std::runtime_error(cause), code(of_code) {}
    int code;
};

inline void require_given(const void* pointer, const char* name) {
    if (pointer == nullptr) throw std::invalid_argument(std::string("`") + name + "` is NULL");
}

/// What `body` returns. If it throws, `message` gets the cause, and the code is the Refusal's or else `failed`.
template <class Body>
int guarded(char* message, unsigned long long capacity, int failed, Body body) noexcept try {
    return body();
} catch (const std::exception& error) {
    if (message != nullptr) std::snprintf(message, capacity, "%s", error.what());
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? refusal->code : failed;
}

}  // namespace secant::rapidsnark
