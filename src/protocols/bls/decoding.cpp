#include "protocols/bls/decoding.hpp"

#include "ec/point_codes.h"
#include "ec/points.hpp"

namespace secant::bls {
namespace {

constexpr uint8_t infinity_flag = 0x40;

}  // namespace

ec::Group key_group() { return ec::Group(codegen::open_curve("bls12-381")); }
ec::Group signature_group() { return ec::Group(codegen::open_curve("bls12-381"), codegen::Group::g2); }

void decode(Placement& placement, const ec::Group& group, const ec::Items& items, uint8_t* points,
            secant_verdict* verdicts) {
    const size_t size = group.affine_bytes();
    const auto judge = [&](size_t i, uint8_t code) {
        if (code == point_valid && group.which == codegen::Group::g1 && (items.at(i)[0] & infinity_flag) != 0)
            return secant_verdict{SECANT_INVALID};
        return runtime::verdict_of(code == point_badly_encoded ? uint8_t{SECANT_MALFORMED} : code);
    };
    placement.run(items.count, [&](Execution& execution) {
        const ec::Codec codec(execution.runtime, group.curve, group.which);
        const auto work = [&](size_t first, size_t count) {
            const ec::Imported found =
                codec.import_points(execution, {count, 1, [&](size_t i) { return items.at(first + i); }});
            execution.download_then(found.findings, count, [=](const uint8_t* codes) {
                for (size_t i = 0; i < count; ++i) verdicts[first + i] = judge(first + i, codes[i]);
            });
            execution.deliver(Array::on_host(points + first * size, count, size), found.data);
        };
        execution.in_chunks(items.count, 2 * size, work, ec::Points(execution, group).longest_chunk());
    });
}

}  // namespace secant::bls
