#include "protocols/kzg/fk20/prover.hpp"

#include "codegen/catalog.hpp"
#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "ec/sizes.h"
#include "field/host_elements.hpp"
#include "msm/costs.hpp"
#include "msm/pairs.hpp"
#include "msm/records.h"
#include "ntt/domain.hpp"
#include "ntt/points.hpp"
#include "protocols.modules.hpp"
#include "protocols/kzg/fk20/accumulate.kernels.hpp"
#include "protocols/kzg/fk20/accumulate_affine.kernels.hpp"
#include "protocols/kzg/fk20/sizes.h"
#include "protocols/kzg/fk20/steps.kernels.hpp"

namespace secant::fk20 {
namespace {

using codegen::Number;
using runtime::require;

uint32_t windows_of(uint32_t width) { return half_scalar_bits / width + 1; }

/// The narrowest digits that give the fewest windows, with a table of at most `bytes`.
uint32_t table_width(size_t bases_bytes, size_t bytes, uint32_t widest) {
    uint32_t width = widest;
    while (width > 1 && (bases_bytes << (width - 1) > bytes || windows_of(width - 1) == windows_of(width))) --width;
    return width;
}

ntt::Request request_for(const Codec& codec, const Parameters& parameters) {
    const codegen::Field& field = codec.group.curve->scalar;
    ntt::Request request{codec.group.curve, parameters.proofs()};
    if (parameters.generator == 0) return request;
    require(codegen::pow_mod(parameters.generator, field.p / 2, field.p) != 1,
            "the generator is a square modulo r, so its powers are not the roots of unity");
    request.root = field::bytes_of(field, {codegen::pow_mod(parameters.generator, field.p / request.size, field.p)});
    return request;
}

/// For a kernel of accumulate_affine.h with so many sums. Its last argument is added here.
template <class Kernel, class... Arguments>
void launch_affine(Execution& execution, const device::Module& module, Kernel kernel, const ec::Group& group,
                   size_t sums, Arguments... arguments) {
    constexpr size_t least_sums = 64;  // of a thread: an inversion then costs each a product
    const size_t threads = std::min(execution.runtime.busy_lanes(), ceil_div(sums, least_sums));
    const Pointer batches = execution.scratch(threads * affine_batch_coordinates * group.coordinate_bytes);
    execution.stream().launch(module, kernel, {narrow(threads), 1}, arguments..., batches);
}

}  // namespace

void Parameters::check() const {
    require(std::has_single_bit(coefficients), "the number of coefficients must be a power of two");
    require(std::has_single_bit(cell_size), "the cell size must be a power of two");
    require(cell_size <= coefficients, "the cell size must not be more than the number of coefficients");
    require(coefficients <= 1 << 22, "a polynomial may have at most 2^22 coefficients");
}

Prover::Prover(Execution& execution, const Codec& codec, Pointer setup, const Parameters& parameters)
    : codec_(codec),
      steps_(steps_of(execution.runtime, codec)),
      sums_(codec.group.module(execution.runtime, execution.runtime.properties().is_gpu
                                                      ? modules::fk20_accumulate
                                                      : modules::fk20_accumulate_affine)),
      parameters_(parameters),
      k_bits_(log_of(parameters.proofs() / 2)),
      l_bits_(log_of(parameters.cell_size)),
      request_(request_for(codec, parameters)),
      plan_(execution, request_) {
    const ntt::Domain domain(request_);
    std::vector<Number> numbers{domain.root, 1};
    while (numbers.size() < k_bits_ + 3) numbers.push_back((numbers.back() + numbers.back() % 2 * domain.field.p) / 2);
    const std::vector<uint8_t> elements = field::bytes_of(domain.field, numbers);
    numbers_ = execution.allocate(elements.size());
    execution.upload(numbers_.at(), elements.data(), elements.size());
    execution.fit(1, [&](size_t) { fill_table(execution, setup); });
    execution.fit(1, [&](size_t) {
        if (!gives_known_answers(execution, setup))
            execution.runtime.device.refuse("it gave a wrong result in the known-answer check of FK20");
    });
}

void Prover::fill_table(Execution& execution, Pointer setup) {
    const size_t bases = 2 * parameters_.coefficients, bases_bytes = bases * codec_.group.affine_bytes();
    const bool by_default = parameters_.table_bytes == 0, is_gpu = execution.runtime.properties().is_gpu;
    require(by_default || parameters_.table_bytes >= bases_bytes, "`table_bytes` must be at least {}", bases_bytes);
    table_ = {};  // of a try that ran out of memory
    const Pointer transformed =
        codec_.normalized(execution, transform(execution, xext(execution, setup), parameters_.cell_size, false), bases);
    execution.wait();

    // By default a blob's table has 1.5 GiB on a GPU with 4.5 GiB to spare, and 96 MiB on a CPU, which takes half a
    // second of a core to fill.
    runtime::MemoryPool& memory = execution.runtime.memory;
    const size_t wanted = !by_default ? parameters_.table_bytes : is_gpu ? 1536 << 20 : 128 << 20;
    const auto allowed = [&] {
        return memory.allowance(by_default ? runtime::Use::large_table : runtime::Use::asked_for);
    };
    execution.fit(std::min(wanted, allowed()), [&](size_t most) {
        width_ = table_width(bases_bytes, std::min(most, allowed()), by_default && !is_gpu ? 8 : 12);
        if (width_ > 1) memory.require_twice(bases_bytes << (width_ - 1));
        table_ = execution.allocate(bases_bytes << (width_ - 1));
    });
    windows_ = windows_of(width_);
    if (is_gpu)
        fill_on_gpu(execution, transformed);
    else
        launch_affine(execution, sums_, kernels::fill_table_affine, codec_.group, bases, table_.at(), transformed,
                      width_, k_bits_, l_bits_);
    execution.wait();
}

void Prover::fill_on_gpu(Execution& execution, Pointer transformed) const {
    const size_t entries = 2 * parameters_.coefficients << (width_ - 1);
    // Runs long enough that a lane's own doublings and inversion cost little beside its additions.
    const uint32_t run_bits = std::min(width_ - 1, 6U);
    const size_t lane_bytes = codec_.group.affine_bytes() << run_bits, lanes = entries >> run_bits;
    const size_t fitting = std::max<size_t>(execution.runtime.memory.allowance(runtime::Use::chunk) / lane_bytes, 1);
    const size_t at_once = std::min({lanes, fitting, std::max<size_t>(2 * execution.runtime.busy_lanes(), 1024)});
    const Pointer scratch = execution.scratch(at_once * lane_bytes);
    for (size_t done = 0; done < lanes; done += at_once) {
        const uint32_t now = narrow(std::min(at_once, lanes - done));
        execution.launch(steps_.plain, kernels::fill_table, now, table_.at(), scratch, transformed, done << run_bits,
                         width_, run_bits, k_bits_, l_bits_, now);
    }
}

size_t Prover::row_bytes() const {
    return parameters_.coefficients * (5 * scalar_bytes + size_t{2} * split_scalar_bytes) +
           parameters_.proofs() * ((2 * windows_ + 8) * codec_.group.jacobian_bytes() + 2 * multiples_bytes(codec_));
}

Pointer Prover::xext(Execution& execution, Pointer setup) const {
    const size_t count = 2 * parameters_.coefficients;
    const Pointer points = execution.scratch(count * codec_.group.affine_bytes());
    execution.launch(steps_.plain, kernels::extend_setup, count, points, setup, k_bits_, l_bits_);
    return points;
}

Pointer Prover::xext_fft(Execution& execution) const {
    const size_t count = 2 * parameters_.coefficients;
    const Pointer points = execution.scratch(count * codec_.group.affine_bytes());
    execution.launch(steps_.plain, kernels::read_table, count, points, table_.at(), width_, k_bits_, l_bits_);
    return points;
}

Pointer Prover::toeplitz(Execution& execution, Pointer polynomials, size_t rows) const {
    const size_t count = rows * 2 * parameters_.coefficients;
    const Pointer coefficients = execution.scratch(count * scalar_bytes);
    execution.launch(steps_.plain, kernels::toeplitz_coefficients, count, coefficients, polynomials, k_bits_, l_bits_,
                     narrow(count));
    return coefficients;
}

Pointer Prover::toeplitz_fft(Execution& execution, Pointer coefficients, size_t rows) const {
    const Pointer out =
        plan_.moves({}) ? execution.scratch(rows * 2 * parameters_.coefficients * scalar_bytes) : coefficients;
    plan_.launch(execution, {}, rows * parameters_.cell_size, coefficients, out, out);
    return out;
}

Pointer Prover::sum_on_gpu(Execution& execution, Pointer scalars, size_t rows, bool as_for_many_rows) const {
    const ec::Group& group = codec_.group;
    const device::Properties& device = execution.runtime.properties();
    const size_t count = partial_sums(rows), terms = count << l_bits_, wave = msm::resident_lanes(group, device);
    const size_t spare = execution.runtime.memory.allowance(runtime::Use::chunk);
    const auto pairs = [&](uint32_t levels) { return msm::Pairs(group, device, terms, levels, spare / 2); };
    uint32_t levels = 0;
    if (msm::Pairs::are_possible(group, device) && std::max(terms, table_.size() / group.affine_bytes()) < no_point) {
        double least = as_for_many_rows ? std::numeric_limits<double>::max() : static_cast<double>(terms);
        for (uint32_t more = 1; more <= std::min(l_bits_, msm::most_pair_levels); ++more) {
            const double cost = pairs(more).cost(static_cast<double>(terms));
            if (cost >= least || pairs(more).bytes() + terms * sizeof(Entry) > spare) continue;
            levels = more;
            least = cost;
        }
    }
    // Few rows are cut into pieces, until they fill the GPU. The additions that join those cost as much as two.
    const auto time = [&](uint32_t bits) {
        return ceil_div(count << bits, steps_.at_once) * ((size_t{1} << (l_bits_ - levels - bits)) + 1);
    };
    uint32_t piece_bits = 0;
    const size_t most_pieces = std::min(2 * wave, spare / 2 / group.jacobian_bytes());
    while (levels + piece_bits < l_bits_ && count << piece_bits < most_pieces &&
           time(piece_bits + 1) <= time(piece_bits))
        ++piece_bits;

    const Pointer partial = execution.scratch((count << piece_bits) * group.jacobian_bytes());
    const Execution::Scope scope(execution);
    Pointer points = table_.at();
    if (levels != 0) {
        const msm::Sorted list{execution.scratch(terms * sizeof(Entry)), execution.scratch(sizeof(u32))};
        execution.launch(steps_.plain, kernels::list_window_terms, terms, list.entries, list.length, scalars, width_,
                         windows_, narrow(rows), k_bits_, l_bits_, narrow(terms));
        points = pairs(levels).enqueue(execution, execution.scratch(pairs(levels).bytes()), list, points).points;
    }
    execution.launch(sums_, kernels::sum_windows, count << piece_bits, partial, scalars, points, width_, windows_,
                     narrow(rows), k_bits_, l_bits_, levels, piece_bits);
    add_rows(codec_, execution, partial, size_t{1} << piece_bits, count);
    return partial;
}

Pointer Prover::sum_on_cpu(Execution& execution, Pointer scalars, size_t rows) const {
    const Pointer partial = execution.scratch(partial_sums(rows) * codec_.group.jacobian_bytes());
    launch_affine(execution, sums_, kernels::sum_windows_affine, codec_.group, partial_sums(rows), partial, scalars,
                  table_.at(), width_, windows_, narrow(rows), k_bits_, l_bits_);
    return partial;
}

Pointer Prover::hext_fft(Execution& execution, Pointer transformed, size_t rows, uint32_t halvings,
                         bool as_for_many_rows) const {
    const size_t terms = rows * 2 * parameters_.coefficients, count = rows * parameters_.proofs();
    const Pointer scalars = execution.scratch(terms * split_scalar_bytes),
                  sums = execution.scratch(count * codec_.group.jacobian_bytes());
    execution.launch(steps_.plain, kernels::split_coefficients, terms, scalars, transformed, half_to_the(halvings),
                     k_bits_, l_bits_, narrow(terms));
    const Pointer partial = execution.runtime.properties().is_gpu
                                ? sum_on_gpu(execution, scalars, rows, as_for_many_rows)
                                : sum_on_cpu(execution, scalars, rows);
    execution.launch(as_for_many_rows ? steps_.without_quads() : steps_, kernels::join_windows, count, sums, partial,
                     width_, windows_, narrow(count));
    return sums;
}

Pointer Prover::transform(Execution& execution, Pointer affine, size_t rows, bool inverse) const {
    ntt::Request request = request_;
    request.inverse = inverse;
    return ntt::transform_stored_var(execution, request, affine, rows * request.size);
}

void Prover::clear_upper_halves(Execution& execution, Pointer hext, size_t rows) const {
    const size_t count = rows * parameters_.proofs();
    execution.launch(steps_.plain, kernels::clear_upper_halves, count, hext, k_bits_, narrow(count));
}

uint32_t Prover::splits(const Circulant& circulant, size_t block_size) const {
    if (block_size == 0) return circulant.best_splits();
    require(std::has_single_bit(block_size) && block_size >= 2 && block_size <= parameters_.proofs(),
            "`block_size` must be a power of two, from 2 to the number of proofs");
    return log_of(parameters_.proofs() / block_size);
}

Pointer Prover::proofs_from_toeplitz_fft(Execution& execution, Pointer transformed, size_t rows,
                                         size_t block_size) const {
    const Circulant circulant{codec_, execution, rows, k_bits_ + 1};
    const uint32_t chosen = splits(circulant, block_size);
    const Pointer points = hext_fft(execution, transformed, rows, chosen + 1);
    circulant.apply(points, chosen, root());
    return points;
}

Pointer Prover::proofs_from_hext_fft(Execution& execution, Pointer affine, size_t rows, size_t block_size) const {
    const Circulant circulant{codec_, execution, rows, k_bits_ + 1};
    const uint32_t chosen = splits(circulant, block_size);
    const Pointer points =
        scale_points(codec_, execution, affine, half_to_the(chosen + 1), 0, rows * parameters_.proofs());
    circulant.apply(points, chosen, root());
    return points;
}

Pointer Prover::proofs(Execution& execution, Pointer polynomials, size_t rows) const {
    return proofs_from_toeplitz_fft(execution, toeplitz_fft(execution, toeplitz(execution, polynomials, rows), rows),
                                    rows);
}

}  // namespace secant::fk20
