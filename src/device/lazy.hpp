// Objects of the whole process that are made on first use.
#pragma once

#include <atomic>
#include <memory>

namespace secant::device {

/// Unlike a static variable it takes no lock, which the child of a fork() could find held by a thread that it lacks.
/// Threads that come first together each make an object, and one is kept. That is never destroyed, since calls may
/// still run at exit.
template <class Object>
class Lazy {
public:
    /// `make` returns an Object.
    template <class Make>
    Object& get(Make make) {
        Object* seen = object_;
        if (seen != nullptr) return *seen;
        std::unique_ptr<Object> made(new Object(make()));
        return object_.compare_exchange_strong(seen, made.get()) ? *made.release() : *seen;
    }
    Object& get() {
        return get([] { return Object(); });
    }

private:
    std::atomic<Object*> object_ = nullptr;
};

}  // namespace secant::device
