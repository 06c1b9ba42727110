#include "ntt/plan.hpp"

#include <bit>

#include "field/host_elements.hpp"
#include "ntt.modules.hpp"
#include "ntt/codes.h"
#include "ntt/domain.hpp"
#include "ntt/scalars.kernels.hpp"
#include "ntt/self_test.hpp"

namespace secant::ntt {
namespace {

using codegen::Number;

constexpr uint32_t group_size = 128;
/// Four elements for each lane.
constexpr unsigned least_tile_bits = 9;

unsigned floor_log(size_t n) { return static_cast<unsigned>(std::bit_width(n | 1)) - 1; }

/// Collects tables for fill_factors, to lie in one buffer.
class Tables {
public:
    explicit Tables(const codegen::Field& field) : field_(field), element_bytes_(field.storage_bits / 8) {}

    /// Returns the offset of the table with [k][j] = scale·uᵏ·vʲ·wᵏʲ.
    size_t add(uint32_t k_bits, uint32_t j_bits, const Number& scale, const Number& u, const Number& v, const Number& w,
               uint32_t as_roots = 0) {
        seeds_.insert(seeds_.end(), {scale, u, v, w});
        shapes_.push_back({bytes_, k_bits, j_bits, as_roots});
        return std::exchange(bytes_, bytes_ + (element_bytes_ << (k_bits + j_bits + as_roots)));
    }

    device::Buffer fill(Execution& execution, const device::Module& module) const {
        const std::vector<uint8_t> seeds = field::bytes_of(field_, seeds_);
        device::Buffer tables = execution.allocate(bytes_);
        const Execution::Scope scope(execution);
        const Pointer uploaded = execution.upload(seeds);
        for (size_t i = 0; i < shapes_.size(); ++i) {
            const auto [offset, k_bits, j_bits, as_roots] = shapes_[i];
            const size_t lanes = size_t{1} << (k_bits + j_bits - std::min<uint32_t>(j_bits, factor_run_bits));
            execution.launch(module, kernels::fill_factors, lanes, tables.at(offset), k_bits, j_bits, as_roots,
                             uploaded + 4 * i * element_bytes_);
        }
        execution.wait();
        return tables;
    }

private:
    struct Shape {
        size_t offset;
        uint32_t k_bits, j_bits, as_roots;
    };

    const codegen::Field& field_;
    size_t element_bytes_, bytes_ = 0;
    std::vector<Shape> shapes_;
    std::vector<Number> seeds_;
};

}  // namespace

Limits Limits::of(Runtime& runtime, size_t element_bytes) {
    constexpr size_t drivers_share = 256;  // NVIDIA's OpenCL takes a few bytes of shared memory for itself
    const unsigned tile_bits =
        std::min(10U, floor_log((runtime.properties().shared_memory - drivers_share) / element_bytes));
    // Measured on an H200 at 2^20: three passes with one table each beat two passes of ten stages by 4%, and two tables
    // by 7%.
    const bool is_gpu = runtime.properties().is_gpu;
    return {
        tile_bits, std::min(tile_bits, is_gpu ? 8U : 10U),
        std::min(is_gpu ? 24U : 16U, floor_log(runtime.memory.allowance(runtime::Use::small_table) / element_bytes))};
}

Plan::Plan(Execution& execution, const Request& request)
    : Plan(execution, request, Limits::of(execution.runtime, request.curve->scalar.storage_bits / 8)) {}

Plan::Plan(Execution& execution, const Request& request, Limits limits)
    : module_(execution.runtime.kernels.module(modules::ntt_scalars, *request.curve)),
      element_bytes_(request.curve->scalar.storage_bits / 8),
      limits_(limits) {
    const Domain domain(request);
    execution.runtime.kernels.self_test(&module_, "NTT",
                                        [&] { return scalars_give_known_answers(execution.runtime, request.curve); });
    const auto squared = [&](const Number& base, unsigned times) {
        return codegen::pow_mod(base, codegen::power_of_two(times), domain.field.p);
    };
    Tables tables(domain.field);
    const unsigned log_size = domain.log_size;
    uint32_t done = 0;
    const unsigned passes = log_size <= limits.tile_bits ? 1 : (log_size + limits.stages - 1) / limits.stages;
    for (unsigned to_come = passes; to_come > 0; --to_come) {
        // Stages go two at a time, so only the last pass has an odd number.
        uint32_t stages = (log_size - done + to_come - 1) / to_come;
        if (to_come > 1 && stages < limits.stages) stages += stages % 2;
        Pass pass{done, stages, log_size - done - stages};
        pass.roots = tables.add(0, std::max(stages, 1U) - 1, 1, 1, squared(domain.root, log_size - stages), 1, 1);

        // The shift of the inputs joins the factors of every pass. The scale, and the shift of the outputs as far as it
        // depends on k, join those of the last.
        const bool last = to_come == 1;
        const Number scale = last ? domain.scale : 1, u = last ? domain.after : 1;
        const Number v = squared(domain.before, pass.left), w = squared(domain.root, pass.left);
        pass.low_k_bits = done + stages <= limits.factor_bits ? done : (done + 1) / 2;
        if (done != 0 || scale != 1 || v != 1) {
            pass.flags |= pass_low_factors;
            pass.low = tables.add(pass.low_k_bits, stages, scale, u, v, w);
        }
        if (pass.low_k_bits != done) {
            pass.flags |= pass_high_factors;
            pass.high = tables.add(done - pass.low_k_bits, stages, 1, squared(u, pass.low_k_bits), 1,
                                   squared(w, pass.low_k_bits));
        }
        if (u != 1) {
            pass.flags |= pass_final_factors;
            pass.after = tables.add(0, stages, 1, 1, squared(u, done), 1);
        }
        passes_.push_back(pass);
        done += stages;
    }
    tables_ = tables.fill(execution, module_);
}

void Plan::launch(Execution& execution, Orders orders, size_t count, Pointer in, Pointer between, Pointer out) const {
    const uint32_t lanes = module_.group_size(kernels::transform_pass.name, group_size);
    const size_t enough_groups = 8 * size_t{execution.runtime.properties().compute_units};
    for (const Pass& pass : passes_) {
        const bool first = &pass == &passes_.front(), last = &pass == &passes_.back();
        const uint64_t columns = count << (pass.done + pass.left);
        // Wide tiles read longer runs of memory, and narrow ones give small jobs enough groups.
        const unsigned wanted_bits = std::max(least_tile_bits, floor_log((columns << pass.stages) / enough_groups));
        const unsigned tile_bits = std::clamp(wanted_bits, pass.stages, limits_.tile_bits);
        const uint32_t column_bits = std::min(tile_bits - pass.stages, floor_log(2 * columns - 1));
        const bool mirrored_output = !orders.reversed_output,
                   mirrored_input = first ? orders.reversed_input : mirrored_output;
        const uint32_t flags =
            pass.flags | (mirrored_input ? pass_mirrored_input : 0) | (mirrored_output ? pass_mirrored_output : 0);
        execution.stream().launch(
            module_, kernels::transform_pass, {static_cast<uint32_t>(((columns - 1) >> column_bits) + 1), lanes},
            last ? out : between, first ? in : between, columns, pass.done, pass.stages, pass.left, column_bits, flags,
            tables_.at(pass.roots), tables_.at(pass.low), tables_.at(pass.high), pass.low_k_bits,
            tables_.at(pass.after), device::SharedBytes{element_bytes_ << (pass.stages + column_bits)});
    }
}

}  // namespace secant::ntt
