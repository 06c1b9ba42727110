#include "ec/codec.hpp"

#include "ec.modules.hpp"
#include "ec/codec.kernels.hpp"
#include "ec/point_codes.h"
#include "ec/points.hpp"
#include "field/host_elements.hpp"

namespace secant::ec {
namespace {

using codegen::Number;

const device::Module& module_of(Runtime& runtime, const Group& group) {
    const codegen::Field& base = group.curve->base;
    const unsigned spare = base.storage_bits - base.bits;
    runtime::require(
        spare >= 2 && spare < 8,
        "compressed points need 2 to 7 bits between p and the next multiple of 64 bits, and the curve has {}", spare);
    return group.module(runtime, modules::ec_codec);
}

/// The least x for which there is a point, or none.
codegen::Coordinate least_x(const codegen::CurveGroup& group, bool on_curve) {
    Number x = 1;
    while (group.field.is_square(group.y_squared({x})) != on_curve) ++x;
    return {x};
}

}  // namespace

void Imported::mark_malformed(Execution& execution, secant_verdict* verdicts, size_t together) const {
    const size_t each = has_points ? length : 1, all = count * each;
    execution.download_then(findings, all, [=, &execution, good = has_points ? point_valid : 0](const uint8_t* found) {
        for (size_t i = 0; i < all; ++i) {
            if (found[i] == good) continue;
            if (found[i] == 0) execution.runtime.device.refuse("it left a point unchecked");
            verdicts[i / (each * together)] = {SECANT_MALFORMED};
        }
    });
}

void Imported::require_valid(Execution& execution, std::string_view name) const {
    require_valid_codes(execution.download(findings, count * length), 0, name);
}

void clear_failed(const runtime::Output& output, const secant_verdict* verdicts, size_t count, uint8_t from) {
    for (size_t i = 0; i < count; ++i)
        if (verdicts[i].code >= from) std::ranges::fill(output[i], 0);
}

Codec::Codec(Runtime& runtime, std::shared_ptr<const codegen::NamedCurve> curve, codegen::Group which)
    : group(std::move(curve), which), module_(module_of(runtime, group)) {
    runtime.kernels.self_test(&module_, "compressed points", [&] { return gives_known_answers(runtime); });
}

bool Codec::gives_known_answers(Runtime& runtime) const {
    const codegen::NamedCurve& curve = *group.curve;
    const codegen::Field& base = curve.base;
    const codegen::CurveGroup own = curve.group(group.which);
    const auto& [x, y] = own.generator;
    // The y of the last two does not matter, as only their x is compressed.
    std::vector<Number> numbers;
    for (const codegen::Coordinate& c :
         {x, y, x, own.field.subtract({}, y), {}, {}, least_x(own, false), y, least_x(own, true), y}) {
        numbers.push_back(base.stored(c.c0));
        if (own.field.degree() == 2) numbers.push_back(base.stored(c.c1));
    }
    const std::vector<uint8_t> points = field::bytes_of(base, numbers);
    const std::vector<uint8_t> codes{
        point_valid, point_valid, point_valid, point_off_curve,
        static_cast<uint8_t>(curve.has_cofactor(group.which) ? point_outside_subgroup : point_valid)};
    std::vector<uint8_t> bytes(codes.size() * compressed_bytes());
    Execution execution(runtime);
    export_points(execution, execution.upload(points), Places::packed(bytes.data(), codes.size()));
    execution.wait();
    const Imported back = import_points(execution, Items::packed(bytes, compressed_bytes()));
    const std::vector<uint8_t> first = execution.download(back.data, 3 * group.affine_bytes());
    return execution.download(back.findings, codes.size()) == codes &&
           std::equal(first.begin(), first.end(), points.begin());
}

Imported Codec::import_scalars(Execution& execution, const Items& items) const {
    const size_t count = items.count * items.length;
    const Pointer findings = execution.cleared_scratch(items.count),
                  scalars = execution.gather(items.count, items.length * group.scalar_bytes, items.at);
    execution.launch(module_, kernels::import_scalars, count, scalars, findings, log_of(items.length), narrow(count));
    return {scalars, findings, items.count, items.length, false};
}

Imported Codec::import_points(Execution& execution, const Items& items, size_t spare) const {
    const size_t count = items.count * items.length;
    const Pointer points = execution.scratch((count + spare) * group.affine_bytes()),
                  findings = execution.cleared_scratch(count),
                  bytes = execution.gather(items.count, items.length * compressed_bytes(), items.at);
    execution.launch(module_, kernels::decompress_points, count, points, findings, bytes, narrow(count));
    return {points, findings, items.count, items.length, true};
}

void Codec::encode_scalars(Execution& execution, Pointer scalars, size_t count) const {
    execution.launch(module_, kernels::export_scalars, count, scalars, narrow(count));
}

void Codec::export_scalars(Execution& execution, Pointer scalars, const Places& places) const {
    encode_scalars(execution, scalars, places.count * places.length);
    execution.scatter(places.at, scalars, places.count, places.length * group.scalar_bytes);
}

void Codec::export_points(Execution& execution, Pointer affine, const Places& places) const {
    const size_t count = places.count * places.length;
    const Pointer bytes = execution.scratch(count * compressed_bytes());
    execution.launch(module_, kernels::compress_points, count, bytes, affine, narrow(count));
    execution.scatter(places.at, bytes, places.count, places.length * compressed_bytes());
}

Pointer Codec::to_jacobian(Execution& execution, Pointer affine, size_t count) const {
    const Pointer jacobian = execution.scratch(count * group.jacobian_bytes());
    execution.launch(module_, kernels::lift_points, count, jacobian, affine, narrow(count));
    return jacobian;
}

Pointer Codec::normalized(Execution& execution, Pointer jacobian, size_t count, uint32_t reversed_bits) const {
    return Points(execution, group).normalized(jacobian, count, reversed_bits);
}

}  // namespace secant::ec
