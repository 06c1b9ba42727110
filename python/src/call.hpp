// One call from Python into the library: what it borrows, the GIL, and its errors.
#pragma once

#include <ckzg.h>
#include <nanobind/nanobind.h>
#include <secant/secant.h>

#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <typeinfo>
#include <vector>

#include "lengths.hpp"

namespace secant::python {

namespace nb = nanobind;

inline PyObject* device_error = nullptr;       ///< secant.DeviceError
inline PyObject* unsatisfied_error = nullptr;  ///< secant.UnsatisfiedError

template <class... Values>
[[noreturn]] void fail(PyObject* type, const char* format, Values... values) {
    PyErr_Format(type, format, values...);
    throw nb::python_error();
}

/// Runs `work`, which must not throw, while other threads run Python.
void without_gil(const std::function<void()>& work);

/// An object of the library. Running calls, and objects that were made from it, share it: so it is destroyed after the
/// last of them, whenever it is closed. Only a thread with the GIL touches a handle.
struct Handle {
    std::shared_ptr<void> object;  ///< empty if it is closed
    const std::type_info* type = nullptr;
    nb::object context;  ///< the handle of the context that it was made from, if any
    GroupSizes group;    ///< of the call that made it
};

/// What a call is given stays alive, and in its place, for as long as this does.
class Call {
public:
    Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call();

    /// `count` zeroed items.
    template <class Item>
    Item* make(size_t count = 1) {
        const auto items = std::make_shared<std::vector<Item>>(count);
        kept_.push_back(items);
        return items->data();
    }

    /// Memory that is wiped afterwards.
    uint8_t* make_secret(size_t size) { return copies_.emplace_back(size).data(); }

    /// `flags` are those of the buffer protocol.
    const Py_buffer& view(nb::handle object, int flags);

    /// The library's object under a Python one. `name` is the argument's, for errors.
    void* borrow(nb::handle owner, const std::type_info& type, const char* name);

    /// Has `owner`'s handle take what the call leaves in `*place`, if anything.
    template <class Object>
    void adopt(nb::handle owner, Object** place, const std::function<void(Object*)>& destroy) {
        adopt_ = [this, owner, place, destroy] {
            if (*place == nullptr) return;
            give(owner, typeid(Object*), *place, [destroy](void* object) { destroy(static_cast<Object*>(object)); });
        };
    }

    /// Checks for signals, and reports to `progress` unless that is None. An exception of either cancels the call.
    const secant_monitor* monitor(nb::handle progress);

    /// For the library's callbacks: runs `step` with the GIL. Once a step has returned false, with an exception set,
    /// no other is run.
    bool in_python(const std::function<bool()>& step);

    /// Runs a function of the library without the GIL, and raises its error.
    template <class Function>
    void run(Function function) {
        decltype(function()) status{};
        without_gil([&] { status = function(); });
        if (adopt_) adopt_();
        if (interrupted_) throw nb::python_error();
        check(status);
    }

    Shape shape;

private:
    void give(nb::handle owner, const std::type_info& type, void* object, const std::function<void(void*)>& destroy);
    bool report(size_t done, size_t total);
    static void check(secant_status status);
    static void check(C_KZG_RET code);

    std::vector<std::shared_ptr<void>> kept_;
    std::list<Py_buffer> views_;
    std::list<std::vector<uint8_t>> copies_;
    Handle context_;  ///< the borrowed context, and in `context` its own handle
    std::function<void()> adopt_;
    PyThreadState* thread_ = PyThreadState_Get();
    nb::handle progress_;
    std::chrono::steady_clock::time_point checked_ = std::chrono::steady_clock::now();
    bool interrupted_ = false;
};

}  // namespace secant::python
