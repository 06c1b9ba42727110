// What all batch calls take and give: columns, verdicts and a monitor.
#pragma once

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <ranges>
#include <span>

#include "secant/context.hpp"

namespace secant {

enum class [[nodiscard]] Verdict : uint8_t{unchecked = SECANT_UNCHECKED, valid = SECANT_VALID, invalid = SECANT_INVALID,
                                           malformed = SECANT_MALFORMED};

[[nodiscard]] inline bool all_valid(std::span<const Verdict> verdicts) {
    return std::ranges::all_of(verdicts, [](Verdict verdict) { return verdict == Verdict::valid; });
}

namespace detail {

inline void require_count(const char* argument, size_t given, size_t count) {
    if (given != count)
        refuse(argument,
               "and the batch have different lengths: " + std::to_string(given) + " and " + std::to_string(count));
}

}  // namespace detail

template <size_t Size>
using Bytes = std::array<uint8_t, Size>;

/// A view of one input for each item. It must not outlive what it views.
class Column {
public:
    /// `size` bytes at data + i·stride: for instance one member of an array of structs.
    Column(const void* data, size_t count, size_t size, size_t stride = 0)
        : count_(count), column_{data, size, stride, nullptr} {}

    /// Items of one size.
    template <size_t Size>
    Column(std::span<const Bytes<Size>> items) : Column(items.data(), items.size(), Size) {}
    template <size_t Size>
    Column(const std::vector<Bytes<Size>>& items) : Column(items.data(), items.size(), Size) {}

    /// Items that each have their own size, such as a vector of vectors or of spans.
    template <std::ranges::forward_range Items>
    requires std::convertible_to<std::ranges::range_reference_t<const Items>, std::span<const uint8_t>> &&
        std::ranges::borrowed_range<std::ranges::range_reference_t<const Items>>
        Column(const Items& items) {
        for (const std::span<const uint8_t> item : items) items_.push_back({item.data(), item.size()});
        count_ = items_.size();
    }

    [[nodiscard]] size_t size() const { return count_; }
    [[nodiscard]] std::span<const uint8_t> operator[](size_t i) const {
        if (!items_.empty()) return {items_[i].data, items_[i].size};
        return {static_cast<const uint8_t*>(column_.data) + i * std::max(column_.stride, column_.size), column_.size};
    }

    /// For a C call on `count` items. `name` is the argument's, for errors.
    [[nodiscard]] secant_column of(size_t count, const char* name = "column") const {
        detail::require_count(name, count_, count);
        return items_.empty() ? column_ : secant_column{nullptr, 0, 0, items_.data()};
    }

private:
    size_t count_ = 0;
    secant_column column_{};
    std::vector<secant_bytes> items_;
};

/// A view of the memory for one output for each item. The default one asks for no output.
class Output {
public:
    Output() = default;
    Output(void* data, size_t count, size_t size, size_t stride = 0) : count_(count), output_{data, size, stride} {}
    template <size_t Size>
    Output(std::span<Bytes<Size>> items) : Output(items.data(), items.size(), Size) {}
    template <size_t Size>
    Output(std::vector<Bytes<Size>>& items) : Output(items.data(), items.size(), Size) {}

    /// For a C call on `count` items. `name` is the argument's, for errors.
    [[nodiscard]] secant_output of(size_t count, const char* name = "output") const {
        if (output_.size != 0) detail::require_count(name, count_, count);
        return output_;
    }

private:
    size_t count_ = 0;
    secant_output output_{};
};

/// See secant_monitor.
struct Monitor {
    /// Returning false cancels the call. So does an exception, which then comes out of the call.
    std::function<bool(size_t done, size_t total)> progress{};
    double* kernel_seconds = nullptr;
};

namespace detail {

/// Makes `call(const secant_monitor*)`, keeping exceptions from crossing the C interface.
template <class Call>
void monitored(const Monitor& monitor, Call call) {
    struct State {
        const Monitor& monitor;
        std::exception_ptr thrown;
    } state{monitor, nullptr};
    const auto forward = [](void* user, size_t done, size_t total) -> int {
        State& own = *static_cast<State*>(user);
        try {
            return own.monitor.progress(done, total) ? 0 : 1;
        } catch (...) {
            own.thrown = std::current_exception();
            return 1;
        }
    };
    const secant_monitor c_monitor{monitor.progress ? +forward : nullptr, &state, monitor.kernel_seconds};
    const secant_status status = call(&c_monitor);
    if (state.thrown) std::rethrow_exception(state.thrown);
    check(status);
}

/// Makes `call(secant_verdict*, const secant_monitor*)`, and returns its verdicts.
template <class Call>
std::vector<Verdict> with_verdicts(size_t count, const Monitor& monitor, Call call) {
    std::vector<Verdict> verdicts(count);
    monitored(monitor, [&](const secant_monitor* c_monitor) {
        return call(reinterpret_cast<secant_verdict*>(verdicts.data()), c_monitor);
    });
    return verdicts;
}

/// Makes a C call of the usual form: an object, the count, other arguments, the verdicts and a monitor.
template <class Function, class Object, class... Arguments>
std::vector<Verdict> run_batch(Function function, const Monitor& monitor, Object* object, size_t count,
                               const Arguments&... arguments) {
    return with_verdicts(count, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return function(object, count, arguments..., verdicts, c_monitor);
    });
}

}  // namespace detail
}  // namespace secant
