#include "msm/modules.hpp"

#include "field/host_elements.hpp"
#include "msm.modules.hpp"
#include "msm/msm.hpp"
#include "msm/pairs.hpp"
#include "msm/plan.hpp"

namespace secant::msm {
namespace {

/// Buckets fill with small multiples of the generator, so equal and opposite points meet as well as distinct ones.
bool sums_to_generator(Runtime& runtime, const ec::Group& group, size_t count, bool uses_quads = true) {
    const codegen::Field& field = group.curve->scalar;
    std::vector<codegen::Number> factors = field::sample_elements(field, count - 1);
    codegen::Number rest = 1;
    for (const codegen::Number& k : factors) rest -= k;
    factors.push_back(codegen::mod(rest, field.p));

    const std::vector<uint8_t> generator = group.generator(false), scalars = field::bytes_of(field, factors);
    std::vector<uint8_t> bases, sum(generator.size());
    for (size_t i = 0; i < count; ++i) bases.insert(bases.end(), generator.begin(), generator.end());
    Execution execution(runtime);
    enqueue(execution, group,
            {.bases = Array::of(bases, sum.size()),
             .scalars = Array::of(scalars, group.scalar_bytes),
             .sums = Array::of(sum, sum.size()),
             .uses_quads = uses_quads});
    execution.wait();
    return sum == generator;
}

bool gives_known_answers(Runtime& runtime, const ec::Group& group, bool has_quads) {
    const device::Properties& device = runtime.properties();
    if (device.is_gpu)
        return sums_to_generator(runtime, group, 64) && (!has_quads || sums_to_generator(runtime, group, 64, false));
    // Without batched affine addition and with it: at these sizes a scalar of 256 bits has more than 16 digits.
    return sums_to_generator(runtime, group, 4) &&
           sums_to_generator(runtime, group, least_affine_entries / 16 * device.compute_units);
}

}  // namespace

bool is_compiled_in(std::string_view curve) { return modules::msm_steps.find(curve) != nullptr; }

Modules load_modules(Runtime& runtime, const ec::Group& group) {
    const bool is_gpu = runtime.properties().is_gpu;
    const Modules loaded{
        group.module(runtime, modules::msm_steps, modules::msm_tree_quads),
        runtime.kernels.module(runtime.is_cpu() ? modules::msm_radix_sort : modules::msm_sort),
        group.module(runtime, modules::msm_accumulate),
        is_gpu ? nullptr : &group.module(runtime, modules::msm_batched_affine),
        // For any other curve the CPU would need a compiler of its own.
        is_gpu && is_compiled_in(group.curve->name) ? &group.module(runtime.host(), modules::msm_steps) : nullptr};
    runtime.kernels.self_test(&loaded.accumulate, "MSM",
                              [&] { return gives_known_answers(runtime, group, loaded.steps.quads != nullptr); });
    // For a curve file it takes long to compile, and waits for an MSM that is large enough to use it.
    if (is_compiled_in(group.curve->name) && Pairs::are_possible(group, runtime.properties()))
        Pairs::load(runtime, group);
    return loaded;
}

}  // namespace secant::msm
