#include "runtime/device_check.hpp"

#include "codegen/catalog.hpp"
#include "codegen/self_test.hpp"
#include "runtime.modules.hpp"
#include "runtime/device_check.kernels.hpp"
#include "runtime/execution.hpp"

namespace secant::runtime {
namespace {

/// Groups of 256 span several waves, be they of 32 lanes or of 64.
void check_groups(Runtime& runtime, const device::Module& module) {
    constexpr uint32_t groups = 7, first = 1000;
    const uint32_t size = module.group_size(kernels::check_groups.name, 256), lanes = groups * size;
    std::array<uint32_t, 2> totals{}, expected{};
    for (uint32_t lane = 0; lane < lanes; ++lane) {
        expected[0] += first + lanes + lane;
        expected[1] += (first + lanes + lane) * (size - lane % size);
    }

    Execution execution(runtime);
    const Pointer out = execution.cleared_scratch(sizeof totals);
    execution.stream().launch(module, kernels::check_groups, {groups, size}, out, device::SharedBytes{4},
                              device::SharedBytes{4 * size}, uint64_t{first} << 32);
    execution.deliver(Array::of(totals, 1), out);
    execution.wait();
    if (totals != expected)
        runtime.device.refuse("it failed the known-answer check of barriers, shared memory and atomics");
}

}  // namespace

void check_field(Runtime& runtime, const device::Module& module, std::string_view kernel, const codegen::Field& field,
                 const codegen::Number& u_squared) {
    const codegen::FieldSelfTest test(field, u_squared);
    std::vector<uint64_t> results(test.results.size());
    Execution execution(runtime);
    const Pointer out = execution.cleared_scratch(std::span(results).size_bytes()),
                  in = execution.upload(test.operands);
    execution.launch(module, device::Kernel<Pointer, Pointer, uint32_t>{kernel}, test.items, out, in, test.items);
    execution.deliver(Array::of(results, 1), out);
    execution.wait();
    if (results != test.results)
        runtime.device.refuse("it failed the known-answer check of the arithmetic modulo " + codegen::to_hex(field.p));
}

void check_device(Runtime& runtime) {
    const device::Module& module = runtime.kernels.module(modules::device_check);
    check_groups(runtime, module);
    check_field(runtime, module, kernels::fe_known_answers.name, codegen::open_curve("bn254")->base);
}

}  // namespace secant::runtime
