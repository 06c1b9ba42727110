#include "fk20/prover.hpp"

#include "algebra/strand_sizes.h"
#include "codegen/prelude/cpp.h"
#include "curves/catalog.hpp"
#include "device/rounding.hpp"
#include "fk20/sizes.h"
#include "fk20/steps.kernels.hpp"
#include "fk20/strands.kernels.hpp"
#include "fk20/sums.kernels.hpp"
#include "ntt/domain.hpp"
#include "ntt/points.hpp"
#include "poly/host_elements.hpp"

namespace secant::modules {
extern const curves::Family fk20_sums, fk20_strands;
}

namespace secant::fk20 {
namespace {

using codegen::Number;
using device::require_argument;

uint32_t windows_of(uint32_t width) { return half_scalar_bits / width + 1; }

/// The narrowest digits that give the fewest windows. By default a blob's table has 1.5 GiB on a GPU with 6 GiB under
/// its cap, and 96 MiB on a CPU, which takes half a second of a core to fill.
uint32_t table_width(const Codec& codec, const Parameters& parameters) {
    const bool by_default = parameters.table_bytes == 0, is_gpu = codec.engines.is_gpu();
    const size_t usual = std::min(is_gpu ? size_t{1536} << 20 : 128 << 20, codec.engines.device.memory().cap() / 3);
    const size_t bases = 2 * parameters.coefficients * codec.affine_bytes();
    if (!by_default && parameters.table_bytes < bases)
        throw device::Failure(SECANT_BAD_ARGUMENT, "the table needs at least " + std::to_string(bases) + " bytes");
    uint32_t width = by_default && !is_gpu ? 8 : 12;
    while (width > 1 && (bases << (width - 1) > (by_default ? usual : parameters.table_bytes) ||
                         windows_of(width - 1) == windows_of(width)))
        --width;
    return width;
}

ntt::Request request_for(const Codec& codec, const Parameters& parameters) {
    const codegen::Field& field = codec.shape.curve->description.scalar;
    ntt::Request request{codec.shape.curve, parameters.proofs()};
    if (parameters.generator == 0) return request;
    require_argument(codegen::pow_mod(parameters.generator, field.p / 2, field.p) != 1,
                     "the generator is a square modulo r, so its powers are not the roots of unity");
    request.root =
        poly::HostElements(field, {codegen::pow_mod(parameters.generator, field.p / request.size, field.p)}).bytes;
    return request;
}

}  // namespace

void Parameters::check() const {
    require_argument(std::has_single_bit(coefficients), "the number of coefficients must be a power of two");
    require_argument(std::has_single_bit(cell_size), "the cell size must be a power of two");
    require_argument(cell_size <= coefficients, "the cell size must not be more than the number of coefficients");
    require_argument(coefficients <= 1 << 22, "a polynomial may have at most 2^22 coefficients");
}

Prover::Prover(const Codec& codec, Pointer setup, const Parameters& parameters)
    : codec_(codec),
      sums_(codec.engines.modules.get(codec.engines.is_gpu() ? modules::fk20_sums : modules::fk20_strands,
                                      *codec.shape.curve)),
      parameters_(parameters),
      k_bits_(log_of(parameters.proofs() / 2)),
      l_bits_(log_of(parameters.cell_size)),
      width_(table_width(codec, parameters)),
      windows_(windows_of(width_)),
      request_(request_for(codec, parameters)) {
    const ntt::Domain domain(request_);
    std::vector<Number> numbers{domain.root, 1};
    while (numbers.size() < k_bits_ + 3) numbers.push_back((numbers.back() + numbers.back() % 2 * domain.field.p) / 2);
    const poly::HostElements elements(domain.field, numbers);
    const device::Module& scalars = codec.engines.ntt.scalar_module(*request_.curve);
    run_once(codec.engines, [&](const Run& run) {
        table_ = numbers_ = {};  // of a try that ran out of room
        plan_.emplace(run.space, scalars, domain, ntt::Limits::of(run.engines.device, scalar_bytes));
        numbers_ = run.space.allocate(elements.bytes.size());
        run.engines.transfers.upload(numbers_.at(), elements.bytes.data(), numbers_.size());
        fill_table(run, setup);
    });
}

void Prover::fill_table(const Run& run, Pointer setup) {
    const size_t bases = 2 * parameters_.coefficients, entries = bases << (width_ - 1);
    table_ = run.space.allocate(entries * codec_.affine_bytes());
    const Pointer transformed =
        codec_.normalize(run, transform(run, xext(run, setup), parameters_.cell_size, false), bases);
    // Runs long enough that a lane's own doublings and inversion cost little beside its additions.
    const uint32_t run_bits = std::min(width_ - 1, 6U);
    const size_t lane_bytes = codec_.affine_bytes() << run_bits, lanes = entries >> run_bits;
    const size_t fitting = std::max<size_t>(run.space.available() / 4 / lane_bytes, 1);
    const size_t at_once = std::min({lanes, fitting, std::max<size_t>(2 * run.engines.busy_lanes(), 1024)});
    const device::Buffer scratch = run.space.allocate(at_once * lane_bytes);
    for (size_t done = 0; done < lanes; done += at_once) {
        const uint32_t now = narrow(std::min(at_once, lanes - done));
        run.launch(codec_.steps, kernels::fill_table, now, table_.at(), scratch.at(), transformed, done << run_bits,
                   width_, run_bits, k_bits_, l_bits_, now);
    }
    run.space.stream().wait();
}

size_t Prover::row_bytes() const {
    return parameters_.coefficients * (5 * scalar_bytes + size_t{2} * split_scalar_bytes) +
           parameters_.proofs() * ((2 * windows_ + 8) * codec_.jacobian_bytes() + 2 * multiples_bytes(codec_));
}

Pointer Prover::xext(const Run& run, Pointer setup) const {
    const size_t count = 2 * parameters_.coefficients;
    const Pointer points = run.room(count * codec_.affine_bytes());
    run.launch(codec_.steps, kernels::extend_setup, count, points, setup, k_bits_, l_bits_);
    return points;
}

Pointer Prover::xext_fft(const Run& run) const {
    const size_t count = 2 * parameters_.coefficients;
    const Pointer points = run.room(count * codec_.affine_bytes());
    run.launch(codec_.steps, kernels::read_table, count, points, table_.at(), width_, k_bits_, l_bits_);
    return points;
}

Pointer Prover::toeplitz(const Run& run, Pointer polynomials, size_t rows) const {
    const size_t count = rows * 2 * parameters_.coefficients;
    const Pointer coefficients = run.room(count * scalar_bytes);
    run.launch(codec_.steps, kernels::toeplitz_coefficients, count, coefficients, polynomials, k_bits_, l_bits_,
               narrow(count));
    return coefficients;
}

Pointer Prover::toeplitz_fft(const Run& run, Pointer coefficients, size_t rows) const {
    const Pointer out = plan_->moves({}) ? run.room(rows * 2 * parameters_.coefficients * scalar_bytes) : coefficients;
    plan_->launch(run.space, {}, rows * parameters_.cell_size, coefficients, out, out);
    return out;
}

Pointer Prover::hext_fft(const Run& run, Pointer transformed, size_t rows, uint32_t halvings) const {
    const size_t terms = rows * 2 * parameters_.coefficients, count = rows * parameters_.proofs();
    const size_t lanes = count * 2 * windows_;
    const Pointer scalars = run.room(terms * split_scalar_bytes), partial = run.room(lanes * codec_.jacobian_bytes()),
                  sums = run.room(count * codec_.jacobian_bytes());
    run.launch(codec_.steps, kernels::split_coefficients, terms, scalars, transformed, half_to_the(halvings), k_bits_,
               l_bits_, narrow(terms));
    if (run.engines.is_gpu()) {
        run.launch(sums_, kernels::sum_windows, lanes, partial, scalars, table_.at(), width_, windows_, narrow(rows),
                   k_bits_, l_bits_);
    } else {
        constexpr size_t least_sums = 64;  // of a thread: an inversion then costs each a product
        const size_t threads = std::min(run.engines.busy_lanes(), ceil_div(lanes, least_sums));
        run.space.stream().launch(sums_, kernels::sum_window_strands, {narrow(threads), 1}, partial, scalars,
                                  table_.at(), width_, windows_, narrow(rows), k_bits_, l_bits_,
                                  run.room(threads * strands_coordinates * codec_.shape.coordinate_bytes));
    }
    run.launch(codec_.steps, kernels::join_windows, count, sums, partial, width_, windows_, narrow(count));
    return sums;
}

Pointer Prover::transform(const Run& run, Pointer affine, size_t rows, bool inverse) const {
    ntt::Request request = request_;
    request.inverse = inverse;
    const size_t count = rows * request.size;
    const ntt::PointTransform points(run.space, run.engines.ntt.point_module(*request.curve), ntt::Domain(request),
                                     codec_.shape.coordinate_bytes, count);
    run.space.stream().copy(points.points(), affine, count * codec_.affine_bytes());
    points.run({}, [] {});
    return points.points();
}

void Prover::clear_upper_halves(const Run& run, Pointer hext, size_t rows) const {
    const size_t count = rows * parameters_.proofs();
    run.launch(codec_.steps, kernels::clear_upper_halves, count, hext, k_bits_, narrow(count));
}

uint32_t Prover::splits(const Circulant& circulant, size_t block_size) const {
    if (block_size == 0) return circulant.best_splits();
    require_argument(std::has_single_bit(block_size) && block_size >= 2 && block_size <= parameters_.proofs(),
                     "the block size must be a power of two, from 2 to the number of proofs");
    return log_of(parameters_.proofs() / block_size);
}

Pointer Prover::proofs_from_toeplitz_fft(const Run& run, Pointer transformed, size_t rows, size_t block_size) const {
    const Circulant circulant{codec_, run, rows, k_bits_ + 1};
    const uint32_t chosen = splits(circulant, block_size);
    const Pointer points = hext_fft(run, transformed, rows, chosen + 1);
    circulant.apply(points, chosen, root());
    return points;
}

Pointer Prover::proofs_from_hext_fft(const Run& run, Pointer affine, size_t rows, size_t block_size) const {
    const Circulant circulant{codec_, run, rows, k_bits_ + 1};
    const uint32_t chosen = splits(circulant, block_size);
    const Pointer points = scale_points(codec_, run, affine, half_to_the(chosen + 1), 0, rows * parameters_.proofs());
    circulant.apply(points, chosen, root());
    return points;
}

Pointer Prover::proofs(const Run& run, Pointer polynomials, size_t rows, size_t block_size) const {
    return proofs_from_toeplitz_fft(run, toeplitz_fft(run, toeplitz(run, polynomials, rows), rows), rows, block_size);
}

}  // namespace secant::fk20
