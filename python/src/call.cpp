#include "call.hpp"

#include <unistd.h>

#include <algorithm>

namespace secant::python {
namespace {

/// Taking the GIL can cost a busy interpreter's switch interval of 5 ms, so signals are not checked after every chunk.
constexpr std::chrono::milliseconds signal_interval{50};

thread_local bool in_callback = false;

/// An interpreter that is shutting down ends a daemon thread that asks for the GIL by unwinding its stack, and the
/// library's frames would abort the process for that. Such a thread sleeps here instead, until the process ends.
template <class Work>
[[gnu::noinline]] void or_sleep_forever(Work work) {
    struct Guard {
        bool returned = false;
        ~Guard() {
            if (returned) return;
            for (;;) pause();
        }
    } guard;
    work();
    guard.returned = true;
}

}  // namespace

void without_gil(const std::function<void()>& work) {
    PyThreadState* const thread = PyEval_SaveThread();
    work();
    or_sleep_forever([&] { PyEval_RestoreThread(thread); });
}

Call::Call() {
    // The call underneath may hold locks that this one would wait for.
    if (in_callback) fail(PyExc_RuntimeError, "Secant cannot be called from a progress function or a signal handler");
}

Call::~Call() {
    for (Py_buffer& view : views_) PyBuffer_Release(&view);
    for (std::vector<uint8_t>& copy : copies_) std::fill_n(static_cast<volatile uint8_t*>(copy.data()), copy.size(), 0);
}

const Py_buffer& Call::view(nb::handle object, int flags) {
    Py_buffer& view = views_.emplace_back();
    if (PyObject_GetBuffer(object.ptr(), &view, flags) == 0) return view;
    views_.pop_back();
    throw nb::python_error();
}

void* Call::borrow(nb::handle owner, const std::type_info& type, const char* name) {
    const nb::object held = nb::getattr(owner, "_handle", nb::none());
    const Handle* handle = nb::isinstance<Handle>(held) ? nb::inst_ptr<Handle>(held) : nullptr;
    if (handle == nullptr || handle->type == nullptr || *handle->type != type)
        fail(PyExc_TypeError, "%s: expected a %s of Secant, not %s", name, name, Py_TYPE(owner.ptr())->tp_name);
    if (!handle->object) fail(PyExc_ValueError, "%s: it is closed", name);
    if (handle->context && !nb::inst_ptr<Handle>(handle->context)->object)
        fail(PyExc_ValueError, "%s: its context is closed", name);
    if (type == typeid(secant_context*)) context_ = {handle->object, &type, held, {}};
    if (type == typeid(secant_bases*)) shape.group = handle->group;
    return kept_.emplace_back(handle->object).get();
}

void Call::give(nb::handle owner, const std::type_info& type, void* object, const std::function<void(void*)>& destroy) {
    // Destroying may wait for another thread's call, and that call's progress function for the GIL.
    const std::shared_ptr<void> shared(
        object, [destroy, context = context_.object](void* last) { without_gil([&] { destroy(last); }); });
    nb::setattr(owner, "_handle", nb::cast(Handle{shared, &type, context_.context, shape.group}));
}

const secant_monitor* Call::monitor(nb::handle progress) {
    if (!progress.is_none() && PyCallable_Check(progress.ptr()) == 0)
        fail(PyExc_TypeError, "progress: expected a function, not %s", Py_TYPE(progress.ptr())->tp_name);
    progress_ = progress;
    auto* monitor = make<secant_monitor>();
    monitor->user = this;
    monitor->progress = [](void* call, size_t done, size_t total) {
        return static_cast<Call*>(call)->report(done, total) ? 0 : 1;
    };
    return monitor;
}

bool Call::report(size_t done, size_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (progress_.is_none() && now - checked_ < signal_interval) return !interrupted_;
    checked_ = now;
    return in_python([&] {
        if (PyErr_CheckSignals() != 0) return false;
        if (progress_.is_none()) return true;
        const auto number = [](size_t value) { return static_cast<unsigned long long>(value); };
        return nb::steal(PyObject_CallFunction(progress_.ptr(), "KK", number(done), number(total))).is_valid();
    });
}

bool Call::in_python(const std::function<bool()>& step) {
    if (interrupted_) return false;
    or_sleep_forever([&] {
        PyEval_RestoreThread(thread_);
        in_callback = true;
        interrupted_ = !step();
        in_callback = false;
        PyEval_SaveThread();
    });
    return !interrupted_;
}

void Call::check(secant_status status) {
    if (status == SECANT_OK) return;
    PyObject* type = PyExc_RuntimeError;
    if (status == SECANT_BAD_ARGUMENT) type = PyExc_ValueError;
    if (status == SECANT_OUT_OF_MEMORY) type = PyExc_MemoryError;
    if (status == SECANT_UNSATISFIED) type = unsatisfied_error;
    if (status == SECANT_NO_DEVICE || status == SECANT_DEVICE_FAILED) type = device_error;
    fail(type, "%s", secant_last_error());
}

void Call::check(C_KZG_RET code) {
    if (code == C_KZG_MALLOC) fail(PyExc_MemoryError, "the host or the device is out of memory");
    if (code == C_KZG_BADARGS) fail(PyExc_RuntimeError, "an argument is malformed");
    if (code != C_KZG_OK) fail(device_error, "the device is missing or failed; standard error has the cause");
}

}  // namespace secant::python
