// Results that are formatted on all cores, and printed in order.
#pragma once

#include <functional>
#include <string>

#include "common/device_choice.hpp"
#include "common/thread_pool.hpp"

namespace secant::cli {

/// All that was posted is printed before it is destroyed, so a refusal comes after the rows before it.
class Printer {
public:
    /// `format` appends to an empty string, on another thread. Waits while much is unprinted. Throws if earlier results
    /// could not be written.
    void post(std::function<void(std::string&)> format);
    /// Waits for all, and throws likewise.
    void finish();

private:
    void wait_until_left(size_t count);

    std::future<bool> last_ = first_turn(true);
    std::deque<std::future<void>> unprinted_;
    ThreadPool pool_{cores()};
};

}  // namespace secant::cli
