// A function of the C interface as a Python one, with the same parameters.
#pragma once

#include <tuple>

#include "structs.hpp"

namespace secant::python {

/// Fills in what the numbers among the arguments say. They may come after the arrays that they describe.
template <class... Parameters>
void read_numbers(Shape& shape, const nb::args& given) {
    constexpr std::array is_number{(std::is_integral_v<Parameters> && sizeof(Parameters) == sizeof(size_t))...};
    size_t found = 0;
    for (size_t i = 0; i < is_number.size() && found < shape.numbers.size(); ++i)
        if (is_number[i]) shape.numbers[found++] = nb::cast<size_t>(given[i]);
    shape.count = shape.numbers[0];
}

/// `lengths` has a Length for each parameter that needs one, in their order.
template <Length... lengths, class Status, class... Parameters>
void bind(nb::module_& module, const char* name, Status (*function)(Parameters...)) {
    static_assert((size_t{NeedsLength<Parameters>} + ...) == sizeof...(lengths), "each bare array needs a Length");
    module.def(name, [name, function](const nb::args& given) {
        if (given.size() != sizeof...(Parameters))
            fail(PyExc_TypeError, "%s: expected %zu values", name, sizeof...(Parameters));
        Call call;
        read_numbers<Parameters...>(call.shape, given);
        const std::array<Length, sizeof...(lengths)> rules{lengths...};
        size_t place = 0, rule = 0;
        const auto next = [&]<class Parameter>(std::type_identity<Parameter>) {
            if constexpr (NeedsLength<Parameter>) {
                return convert<Parameter>(call, name, given[place++], rules[rule++](call.shape));
            } else {
                return convert<Parameter>(call, name, given[place++]);
            }
        };
        const std::tuple<Parameters...> arguments{next(std::type_identity<Parameters>())...};
        call.run([&] { return std::apply(function, arguments); });
    });
}

void bind_ethereum(nb::module_& module);
void bind_groth16(nb::module_& module);

}  // namespace secant::python
