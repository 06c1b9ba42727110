// A guard of a scope.
#pragma once

#include <utility>

namespace secant::device {

/// Runs a function, which must not throw, however the scope is left.
template <class Function>
class AtExit {
public:
    explicit AtExit(Function function) : function_(std::move(function)) {}
    AtExit(const AtExit&) = delete;
    AtExit& operator=(const AtExit&) = delete;
    ~AtExit() { function_(); }

private:
    Function function_;
};

}  // namespace secant::device
