#include "ec/points.hpp"

#include <algorithm>
#include <bit>

#include "device/cpu/warp.hpp"
#include "ec.modules.hpp"
#include "ec/fixed_base.hpp"
#include "ec/point_codes.h"
#include "ec/points.kernels.hpp"
#include "ec/sizes.h"
#include "field/host_elements.hpp"

namespace secant::ec {
namespace {

static_assert(int{point_valid} == SECANT_VALID && int{point_outside_subgroup} == SECANT_INVALID &&
              int{point_off_curve} == SECANT_MALFORMED);

/// With more points to an inversion, it costs each less than a product more.
constexpr size_t longest_inversion_run = 16;

/// Each row of the generator's table has its own chain of doublings. A CPU would spend longer on those than on so many
/// whole multiplications.
constexpr size_t least_for_a_table = 64;

/// Multiplies the generator by scalars and then by their inverses, and validates good points and a bad one.
bool gives_known_answers(Runtime& runtime, const Group& group, size_t count) {
    const codegen::Field& field = group.curve->scalar;
    std::vector<codegen::Number> factors = field::sample_elements(field, count), inverses;
    for (codegen::Number& k : factors) inverses.push_back(codegen::inverse_mod(k = k % (field.p - 1) + 1, field.p));

    const size_t size = group.affine_bytes();
    std::vector<uint8_t> points(count * size), products(count * size);
    Execution execution(runtime);
    const Points batch(execution, group);
    batch.multiply_generator_var(Array::of(field::bytes_of(field, factors), group.scalar_bytes),
                                 Array::of(points, size));
    batch.multiply_var(Array::of(field::bytes_of(field, inverses), group.scalar_bytes), Array::of(points, size),
                       "the test", Array::of(products, size));

    // y = 0 is on no point of odd order, and x = 1 keeps it from being infinity.
    std::ranges::fill(std::span(points).last(size), 0);
    points[(count - 1) * size] = 1;
    std::vector<secant_verdict> verdicts(count);
    batch.validate(Array::of(points, size), verdicts.data());
    const std::vector<uint8_t> generator = group.generator(false);
    for (size_t i = 0; i < count; ++i) {
        const bool is_judged = i + 1 < count ? verdicts[i].code == SECANT_VALID : verdicts[i].code > SECANT_VALID;
        if (!is_judged || !std::ranges::equal(std::span(products).subspan(i * size, size), generator)) return false;
    }
    return true;
}

}  // namespace

void require_valid_codes(std::span<const uint8_t> codes, size_t first_index, std::string_view name) {
    const auto bad = std::ranges::find_if(codes, [](uint8_t code) { return code != point_valid; });
    if (bad == codes.end()) return;
    if (*bad == 0) throw runtime::Failure(SECANT_DEVICE_FAILED, "the device left a point unchecked");
    runtime::refuse("point {} of {} is not {}", first_index + static_cast<size_t>(bad - codes.begin()), name,
                    *bad == point_outside_subgroup ? "in the subgroup of order r"
                    : *bad == point_off_curve      ? "on the curve"
                                                   : "a compressed point");
}

Points::Points(Execution& execution, const Group& group)
    : execution_(execution), group_(group), module_(group.module(execution.runtime, modules::ec_points)) {
    execution.runtime.kernels.self_test(&module_, "operations on points", [&] {
        return gives_known_answers(execution.runtime, group, device::cpu::least_warp_lanes);
    });
}

size_t Points::longest_chunk() const {
    const device::Properties& device = execution_.runtime.properties();
    return size_t{device.compute_units} * (device.is_gpu ? 4096 : 1024);
}

void Points::in_chunks(size_t count, size_t bytes_each, const Work& work) const {
    execution_.in_chunks(
        count, bytes_each, [&](size_t first, size_t now) { work(first, narrow(now)); }, longest_chunk());
}

void Points::in_chunks_to_affine(const Array& affine, size_t bytes_each, const JacobianWork& work) const {
    in_chunks(affine.count, bytes_each + 7 * group_.coordinate_bytes, [&](size_t first, uint32_t count) {
        const Pointer results = execution_.scratch(count * group_.jacobian_bytes());
        work(first, count, results);
        normalize(results, affine.part(first, count));
    });
}

void Points::normalize(Pointer jacobian, const Array& affine, uint32_t reversed_bits) const {
    const Array out = execution_.output(affine);
    const Execution::Scope scope(execution_);
    const size_t run = std::clamp<size_t>(out.count / execution_.runtime.busy_lanes(), 1, longest_inversion_run);
    execution_.launch(module_, kernels::normalize_points, ceil_div(out.count, run), out.device, out.stride,
                      layout_of(out), jacobian, execution_.scratch(out.count * group_.affine_bytes()), narrow(run),
                      reversed_bits, narrow(out.count));
    execution_.deliver(affine, out.device);
}

Pointer Points::normalized(Pointer jacobian, size_t count, uint32_t reversed_bits) const {
    const Pointer affine = execution_.scratch(count * group_.affine_bytes());
    normalize(jacobian, group_.stored(affine, count), reversed_bits);
    return affine;
}

Pointer Points::codes_of(const Array& points) const {
    const Pointer codes = execution_.cleared_scratch(points.count);
    execution_.launch(module_, kernels::validate_points, points.count, codes, points.device, points.stride,
                      layout_of(points), narrow(points.count));
    return codes;
}

void Points::check_codes(Pointer codes, size_t count, size_t first_index, std::string_view name) const {
    execution_.download_then(codes, count, [=](const uint8_t* found) {
        require_valid_codes({found, count}, first_index, name);
    });
}

Array Points::checked_input(const Array& points, size_t first_index, std::string_view name) const {
    const Array input = execution_.input(points);
    if ((points.layout & layout_trusted) == 0) check_codes(codes_of(input), input.count, first_index, name);
    return input;
}

void Points::validate(const Array& points, secant_verdict* verdicts) const {
    in_chunks(points.count, points.stride + 1, [&](size_t first, uint32_t count) {
        execution_.download_then(
            codes_of(execution_.input(points.part(first, count))), count,
            [=](const uint8_t* codes) { std::transform(codes, codes + count, verdicts + first, runtime::verdict_of); });
    });
}

void Points::require_valid(const Array& points, size_t first_index, std::string_view name) const {
    in_chunks(points.count, points.stride + 1, [&](size_t first, uint32_t count) {
        checked_input(points.part(first, count), first_index + first, name);
    });
}

void Points::multiply_generator_var(const Array& scalars, const Array& products) const {
    if (Runtime& runtime = execution_.runtime; runtime.is_cpu()) {
        if (scalars.count < least_for_a_table) {
            const std::vector<uint8_t> generator = group_.generator(true);
            Array repeated =
                Array::on_host(generator.data(), scalars.count, generator.size(), layout_stored | layout_trusted);
            repeated.stride = 0;
            return multiply_var(scalars, repeated, "", products);
        }
        runtime.kernels.self_test(&module_, "the generator's table",
                                  [&] { return gives_known_answers(runtime, group_, least_for_a_table); });
    }
    // A row of the table costs about as much to build as a quarter of the batch takes from it.
    const runtime::Table table =
        build_fixed_base_table(execution_.runtime, module_, {group_.coordinate_bytes, group_.scalar_bits},
                               {.most = std::min(narrow(std::bit_width(scalars.count / 8 + 1)), group_.scalar_bits)});
    in_chunks_to_affine(products, scalars.stride, [&](size_t first, uint32_t count, Pointer results) {
        const Array k = execution_.input(scalars.part(first, count));
        execution_.launch(module_, kernels::multiply_generator_var, count, results, k.device, k.stride, layout_of(k),
                          table.memory.at(), table.width, count);
    });
}

void Points::multiply_var(const Array& scalars, const Array& points, std::string_view name,
                          const Array& products) const {
    const size_t table_bytes = multiples_coordinates * group_.coordinate_bytes;
    in_chunks_to_affine(
        products, scalars.stride + points.stride + table_bytes, [&](size_t first, uint32_t count, Pointer results) {
            const Array k = execution_.input(scalars.part(first, count)),
                        p = checked_input(points.part(first, count), first, name);
            execution_.launch(module_, kernels::multiply_points_var, count, results, k.device, k.stride, layout_of(k),
                              p.device, p.stride, layout_of(p), execution_.scratch(count * table_bytes), count);
        });
}

Pointer Points::load_jacobian(const Array& jacobian, size_t first_index, std::string_view name) const {
    const Array in = execution_.input(jacobian);
    const Pointer points = execution_.scratch(in.count * group_.jacobian_bytes()),
                  codes = execution_.cleared_scratch(in.count);
    execution_.launch(module_, kernels::load_jacobian, in.count, points, codes, in.device, in.stride, layout_of(in),
                      narrow(in.count));
    check_codes(codes, in.count, first_index, name);
    return points;
}

void Points::to_affine(const Array& jacobian, std::string_view name, const Array& affine) const {
    in_chunks(affine.count, jacobian.stride + 7 * group_.coordinate_bytes, [&](size_t first, uint32_t count) {
        normalize(load_jacobian(jacobian.part(first, count), first, name), affine.part(first, count));
    });
}

void Points::import_to(Pointer to, const Array& points, size_t first_index, std::string_view name) const {
    const Array in = checked_input(points, first_index, name);
    execution_.launch(module_, kernels::import_points, in.count, to, in.device, in.stride,
                      layout_of(in) | layout_trusted, narrow(in.count), to);
}

void Points::import_all(const Array& points, std::string_view name, const Array& stored) const {
    in_chunks(points.count, points.stride + 1 + stored.uploaded_bytes(1), [&](size_t first, uint32_t count) {
        const Pointer to = execution_.output(stored.part(first, count)).device;
        import_to(to, points.part(first, count), first, name);
        execution_.deliver(stored.part(first, count), to);
    });
}

void Points::double_all(const Array& stored, uint32_t times, const Array& doubled) const {
    in_chunks_to_affine(doubled, 0, [&](size_t first, uint32_t count, Pointer results) {
        execution_.launch(module_, kernels::double_points, count, results, stored.part(first, count).device, times,
                          count);
    });
}

void Points::add_all(const Array& stored, const Array& addends, const Array& sums) const {
    in_chunks_to_affine(sums, 0, [&](size_t first, uint32_t count, Pointer results) {
        execution_.launch(module_, kernels::add_points, count, results, stored.part(first, count).device,
                          addends.device, narrow(first), narrow(addends.count), count);
    });
}

}  // namespace secant::ec
