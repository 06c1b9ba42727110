#include "protocols/groth16/quotient.hpp"

#include "codegen/prelude/cpp.h"
#include "field/host_elements.hpp"
#include "ntt/ntt.hpp"
#include "protocols.modules.hpp"
#include "protocols/groth16/quotient.kernels.hpp"
#include "protocols/groth16/records.h"

namespace secant::groth16 {
namespace {

/// Of one launch: its indices fit 31 bits, and a CPU can be cancelled soon.
constexpr size_t most_coefficients = size_t{1} << 25;

/// snarkjs takes its roots from 5, the least non-square on both curves. On BLS12-381 the usual ones are from 7.
std::vector<uint8_t> root_of_order(const codegen::Field& field, size_t order) {
    return field::bytes_of(field, {codegen::pow_mod(field.non_square, (field.p - 1) / order, field.p)});
}

}  // namespace

Quotient::Quotient(Runtime& runtime, const CurvePointer& curve, size_t domain_size)
    : module_(runtime.kernels.module(modules::groth16_quotient, *curve)),
      size_(domain_size),
      interpolation_{.curve = curve, .size = size_, .inverse = true, .root = root_of_order(curve->scalar, size_)},
      evaluation_{.curve = curve,
                  .size = size_,
                  .coset = true,
                  .root = interpolation_.root,
                  .shift = root_of_order(curve->scalar, 2 * size_)} {}

Pointer Quotient::import_witness(Execution& execution, const Array& witness, std::optional<size_t>& too_large) const {
    const Pointer fault = execution.cleared_scratch(sizeof(u32));
    const Array in = execution.input(witness);
    const bool is_own_copy = !witness.is_on_device() && in.stride == scalar_bytes;
    const Pointer values = is_own_copy ? in.device : execution.scratch(in.count * scalar_bytes);
    execution.launch(module_, kernels::import_witness, in.count, values, in.device, in.stride, ec::layout_of(in),
                     narrow(in.count), fault);
    execution.download_then(fault, sizeof(u32), [&too_large](const uint8_t* word) {
        u32 found = 0;
        std::memcpy(&found, word, sizeof found);
        if (found != 0) too_large = found - 1;
    });
    return values;
}

Pointer Quotient::checked_witness(Execution& execution, const Array& witness) const {
    std::optional<size_t> too_large;
    const Pointer values = import_witness(execution, witness, too_large);
    execution.wait();
    if (too_large) runtime::refuse("value {} of the witness is not below r", *too_large);
    return values;
}

void Quotient::add_products(Execution& execution, Pointer rows, const Array& coefficients, Pointer witness) const {
    // Each launch leaves fewer partial sums, which the next takes for its coefficients.
    const size_t most = ceil_div(coefficients.count, coefficient_run);
    const std::array partials{execution.scratch(most * sizeof(Coefficient)),
                              execution.scratch(ceil_div(most, coefficient_run) * sizeof(Coefficient))};
    Pointer from = execution.input(coefficients).device;
    for (size_t count = coefficients.count, turn = 0; count != 0; turn ^= 1) {
        const size_t runs = ceil_div(count, coefficient_run);
        execution.launch(module_, kernels::add_products, runs, rows, partials[turn], from, witness, narrow(size_),
                         narrow(count));
        from = partials[turn];
        count = runs > 1 ? runs : 0;  // the first run continues no row
    }
}

Pointer Quotient::multiply(Execution& execution, const Array& coefficients, Pointer witness) const {
    const Pointer rows = execution.scratch(3 * size_ * scalar_bytes);
    execution.stream().clear(rows, 2 * size_ * scalar_bytes);
    const size_t streamed = execution.runtime.memory.allowance(runtime::Use::chunk) / sizeof(Coefficient) + 1;
    const size_t most = coefficients.is_on_device() ? most_coefficients : std::min(most_coefficients, streamed);
    for (size_t done = 0; done < coefficients.count;) {
        if (done != 0) {
            execution.wait();
            execution.progress.poll();
        }
        done += execution.fit(std::min(most, coefficients.count - done), [&](size_t count) {
            add_products(execution, rows, coefficients.part(done, count), witness);
        });
    }
    execution.launch(module_, kernels::multiply_rows, size_, rows, narrow(size_));
    return rows;
}

void Quotient::evaluate(Execution& execution, Pointer rows) const {
    // With the coefficients in bit-reversed order, neither transform needs a second array.
    const Array all = Array::on_device(rows, 3, size_ * scalar_bytes);
    ntt::enqueue(execution, interpolation_, {.reversed_output = true}, all, all);
    execution.progress.poll();
    ntt::enqueue(execution, evaluation_, {.reversed_input = true}, all, all);
    execution.launch(module_, kernels::form_quotient, size_, rows, narrow(size_));
}

}  // namespace secant::groth16
