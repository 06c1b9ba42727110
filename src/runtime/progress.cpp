#include "runtime/progress.hpp"

#include "runtime/errors.hpp"

namespace secant::runtime {
namespace {

thread_local Progress* current = nullptr;

}  // namespace

void Progress::begin(size_t total) {
    require(monitor_.kernel_seconds == nullptr,
            "this call does not measure `kernel_seconds`: time it whole, with its operands in buffers if it takes any");
    total_ = total;
    begun_ = true;
}

void Progress::report() {
    if (!is_watched() || cancelled_) return;
    cancelled_ = monitor_.progress(monitor_.user, done_, total_) != 0;
    reported_ = Clock::now();
}

void Progress::advance(size_t items) {
    if (counts_) {
        done_ += items;
        report();
        if (done_ >= total_) return;
    }
    poll();
}

void Progress::report_if_due() {
    if (is_watched() && std::this_thread::get_id() == thread_ &&
        Clock::now() - reported_ > std::chrono::milliseconds(50))
        report();
}

void Progress::poll() {
    report_if_due();
    if (cancelled_) throw Failure(SECANT_CANCELLED, "the call was cancelled");
}

secant_monitor Progress::for_part() {
    const auto is_cancelled = [](void* self, size_t, size_t) {
        Progress& whole = *static_cast<Progress*>(self);
        whole.report_if_due();
        return whole.cancelled_ ? 1 : 0;
    };
    return is_watched() ? secant_monitor{is_cancelled, this, nullptr} : secant_monitor{};
}

Progress::Current::Current(Progress& progress) : outer_(std::exchange(current, &progress)) {}
Progress::Current::~Current() { current = outer_; }

void cancellation_point() {
    if (current != nullptr) current->poll();
}

}  // namespace secant::runtime
