#include "common/printer.hpp"

#include <utility>

#include "common/console.hpp"
#include "common/timeline.hpp"

namespace secant::cli {

void Printer::post(std::function<void(std::string&)> format) {
    constexpr size_t most_unprinted = 64;  // the chunks of two of a table's batches
    wait_until_left(most_unprinted - 1);
    unprinted_.push_back(pool_.post([work = std::move(format), place = Turn(last_)]() mutable {
        Turn turn = std::move(place);  // what a task has captured lives for as long as its future
        thread_local std::string text;
        text.clear();
        std::exchange(work, nullptr)(text);
        turn.before.get();
        print_results(text);
        turn.after.set_value(true);
    }));
}

void Printer::finish() {
    wait_until_left(0);
    mark_time("printed");
}

void Printer::wait_until_left(size_t count) {
    for (; unprinted_.size() > count; unprinted_.pop_front()) unprinted_.front().get();
}

}  // namespace secant::cli
