#include "secant/pairing.h"

#include "api/curve.hpp"
#include "api/points.hpp"
#include "ec/codec.hpp"
#include "ec/points.hpp"
#include "pairing/checked.hpp"
#include "secant/fk20.h"

using namespace secant::api;
using secant::ec::Codec, secant::ec::Group, secant::ec::Imported, secant::ec::Items, secant::ec::Points,
    secant::pairing::Pairing, secant::runtime::Column, secant::runtime::Output;

namespace {

std::vector<size_t> product_ends(size_t count, const size_t* sizes, size_t pairs) {
    require(pairs <= secant::pairing::most_pairs, "a call takes at most 2^30 pairs");
    std::vector<size_t> ends(count);
    size_t end = 0;
    for (size_t i = 0; i < count; ++i) {
        const size_t size = sizes != nullptr ? sizes[i] : pairs / count;
        require(size <= pairs - end, "`sizes` add up to more than the {} pairs", pairs);
        ends[i] = end += size;
    }
    require(end == pairs, "the {} products have {} of the {} pairs", count, end, pairs);
    return ends;
}

}  // namespace

secant_status secant_pairing_products(secant_context* context, const secant_curve* curve, size_t count,
                                      const size_t* sizes, const secant_point_array* g1, const secant_point_array* g2,
                                      secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of(context);
        Execution execution(devices.usable(), or_default(monitor));
        const Pairing pairing(execution.runtime, required(curve, "curve").curve);
        const Array first = Arrays{devices, pairing.g1}.points(g1, "g1"),
                    second = Arrays{devices, pairing.g2}.points(g2, "g2");
        require(!first.is_on_device() && !second.is_on_device(), "`g1` and `g2` must be in host memory");
        require(first.count == second.count, "`g1` and `g2` have different lengths: {} and {}", first.count,
                second.count);
        Arguments arguments(count);
        arguments.reads(first, "g1", true);
        arguments.reads(second, "g2", true);
        if (sizes != nullptr) arguments.input(sizes, "sizes");
        arguments.output(verdicts, "verdicts");
        check_products(execution, pairing, first, second, product_ends(count, sizes, first.count), verdicts);
    });
}

secant_status secant_pairing_check(secant_context* context, size_t count, secant_column g1, secant_column g2,
                                   secant_verdict* verdict) {
    if (verdict == nullptr) return guarded([&] { required(verdict, "verdict"); });
    return guarded_verdicts(verdict, 1, [&] {
        require(count <= 4096, "a pairing check takes at most 4096 pairs");
        Execution execution(first_device(context).host());
        const Pairing pairing(execution.runtime, secant::codegen::open_curve("bls12-381"));
        Arguments arguments(count);
        const Column first = arguments.input(g1, "g1", {pairing.g1.coordinate_bytes}),
                     second = arguments.input(g2, "g2", {pairing.g2.coordinate_bytes});
        arguments.writes(verdict, 1, "verdict");
        *verdict = {SECANT_VALID};
        if (count == 0) return;
        const auto decompressed = [&](const Group& group, const Column& column) {
            const Imported points = Codec(execution.runtime, group.curve, group.which)
                                        .import_points(execution, Items::of(column, 0, count));
            points.mark_malformed(execution, verdict, count);
            return execution.download(points.data, count * group.affine_bytes());
        };
        const std::vector<uint8_t> p = decompressed(pairing.g1, first), q = decompressed(pairing.g2, second);
        std::vector<uint32_t> partners(count);
        for (size_t i = 0; i < count; ++i) partners[i] = secant::pairing::with_unprepared(i);
        secant::runtime::Placement placement(execution);
        if (verdict->code == SECANT_VALID) *verdict = pairing.are_one(placement, {p, partners, {count}, q})[0];
    });
}

secant_status secant_points_compress(secant_context* context, const secant_curve* curve, secant_group group,
                                     const secant_point_array* points, secant_output compressed,
                                     const secant_monitor* monitor) {
    return guarded([&] {
        Execution execution(first_device(context), or_default(monitor));
        const Group own = group_of(curve, group);
        const Codec codec(execution.runtime, own.curve, own.which);
        const Array in = Arrays{*context->devices, own}.points(points, "points");
        Arguments arguments(in.count);
        arguments.reads(in, "points", execution.runtime.buffers_are_addresses());
        const Output out = arguments.output(compressed, "compressed", {codec.compressed_bytes()});
        const Points batch(execution, own);
        execution.progress.begin(in.count);
        execution.in_chunks(
            in.count, in.stride + 2 * own.affine_bytes(),
            [&](size_t first, size_t count) {
                const secant::device::Pointer stored = execution.scratch(count * own.affine_bytes());
                batch.import_to(stored, in.part(first, count), first, "`points`");
                codec.export_points(execution, stored, secant::ec::Places::of(out, first, count));
            },
            batch.longest_chunk());
    });
}

secant_status secant_points_decompress(secant_context* context, const secant_curve* curve, secant_group group,
                                       secant_column compressed, const secant_point_array* points,
                                       secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, points != nullptr ? points->count : 0, [&] {
        Execution execution(first_device(context), or_default(monitor));
        const Group own = group_of(curve, group);
        const Codec codec(execution.runtime, own.curve, own.which);
        const Array out = Arrays{*context->devices, own}.points(points, "points");
        Arguments arguments(out.count);
        const Column in = arguments.input(compressed, "compressed", {codec.compressed_bytes()});
        arguments.writes(out, "points", execution.runtime.buffers_are_addresses());
        std::fill_n(arguments.output(verdicts, "verdicts"), out.count, secant_verdict{SECANT_VALID});
        const Points batch(execution, own);
        execution.progress.begin(out.count);
        execution.in_chunks(
            out.count, 5 * own.affine_bytes(),
            [&](size_t first, size_t count) {
                const Imported found = codec.import_points(execution, Items::of(in, first, count));
                found.mark_malformed(execution, verdicts + first);
                batch.normalize(codec.to_jacobian(execution, found.data, count), out.part(first, count));
            },
            batch.longest_chunk());
    });
}
