#include "protocols/bls/decoding.hpp"

#include "ec/point_codes.h"
#include "ec/points.hpp"

namespace secant::bls {
namespace {

/// Points for each compute unit in a part of a long list: three waves of a GPU.
constexpr size_t part_per_unit = 768;

}  // namespace

ec::Group key_group() { return ec::Group(codegen::open_curve("bls12-381")); }
ec::Group signature_group() { return ec::Group(codegen::open_curve("bls12-381"), codegen::Group::g2); }

void decode(Placement& placement, const ec::Group& group, const ec::Items& items, uint8_t* points,
            secant_verdict* verdicts) {
    const size_t size = group.affine_bytes();
    const auto judge = [&](size_t i, uint8_t code) {
        if (code == point_valid && group.which == codegen::Group::g1 && has_infinity_flag(items.at(i)))
            return secant_verdict{SECANT_INVALID};
        return runtime::verdict_of(code == point_badly_encoded ? uint8_t{SECANT_MALFORMED} : code);
    };
    const auto decode_part = [&](Execution& execution, size_t start, size_t length) {
        const ec::Codec codec(execution.runtime, group.curve, group.which);
        const auto work = [&](size_t done, size_t count) {
            const size_t first = start + done;
            const ec::Imported found =
                codec.import_points(execution, {count, 1, [&](size_t i) { return items.at(first + i); }});
            execution.download_then(found.findings, count, [=](const uint8_t* codes) {
                for (size_t i = 0; i < count; ++i) verdicts[first + i] = judge(first + i, codes[i]);
            });
            execution.deliver(Array::on_host(points + first * size, count, size), found.data);
        };
        execution.in_chunks(length, 2 * size, work, ec::Points(execution, group).longest_chunk());
    };
    const size_t most = part_per_unit * placement.execution.runtime.properties().compute_units;
    placement.overlap(most, std::max<size_t>(ceil_div(items.count, most), 1), [&](Placement& on, size_t part) {
        const size_t length = std::min(most, items.count - part * most);
        on.run(length, [&](Execution& execution) { decode_part(execution, part * most, length); });
    });
}

}  // namespace secant::bls
