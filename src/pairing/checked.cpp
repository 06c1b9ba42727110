#include "pairing/checked.hpp"

#include "ec/points.hpp"

namespace secant::pairing {
namespace {

using runtime::Array;

struct Given {
    const Pairing& pairing;
    const Array &g1, &g2;
    const std::vector<size_t>& ends;

    size_t start(size_t product) const { return product == 0 ? 0 : ends[product - 1]; }

    std::vector<secant_verdict> judge(Placement& placement, size_t first, size_t count) const {
        const size_t first_pair = start(first), pairs = start(first + count) - first_pair;
        std::vector<uint8_t> is_bad(pairs), p, q;
        // Points that are not valid become infinity, which costs nothing more.
        const auto stored = [&](Execution& execution, const ec::Group& group, Array points) {
            const ec::Points batch(execution, group);
            const size_t size = group.affine_bytes();
            std::vector<secant_verdict> found(pairs);
            std::vector<uint8_t> bytes(pairs * size);
            batch.validate(points, found.data());
            points.layout |= layout_trusted;
            batch.import_all(points, "", Array::of(bytes, size, layout_stored));
            for (size_t i = 0; i < pairs; ++i) {
                if (found[i].code == SECANT_VALID) continue;
                is_bad[i] = 1;
                std::fill_n(&bytes[i * size], size, 0);
            }
            return bytes;
        };
        placement.run(pairs, [&](Execution& execution) {
            p = stored(execution, pairing.g1, g1.part(first_pair, pairs));
            q = stored(execution, pairing.g2, g2.part(first_pair, pairs));
        });
        Products products{p, std::vector<uint32_t>(pairs), std::vector<size_t>(count), q};
        for (size_t i = 0; i < pairs; ++i) products.partners[i] = with_unprepared(i);
        for (size_t j = 0; j < count; ++j) products.ends[j] = ends[first + j] - first_pair;
        std::vector<secant_verdict> verdicts = pairing.are_one(placement, products);
        for (size_t j = 0, i = 0; j < count; ++j)
            for (; i < products.ends[j]; ++i)
                if (is_bad[i] != 0) verdicts[j] = {SECANT_MALFORMED};
        return verdicts;
    }
};

}  // namespace

void check_products(Execution& execution, const Pairing& pairing, const Array& g1, const Array& g2,
                    const std::vector<size_t>& ends, secant_verdict* verdicts) {
    const Given given{pairing, g1, g2, ends};
    const size_t most = slice_length(execution.runtime);
    Placement placement(execution);
    execution.progress.begin(ends.size());
    if (ends.empty()) Placement::warm_up(execution, [&](Placement& on) { given.judge(on, 0, 0); });
    for (size_t first = 0; first < ends.size(); first += most) {
        const std::vector<secant_verdict> found = given.judge(placement, first, std::min(most, ends.size() - first));
        placement.confirm_rejections(found, "a product of pairings",
                                     [&](Placement& cpu, size_t i) { return given.judge(cpu, first + i, 1)[0]; });
        std::ranges::copy(found, verdicts + first);
        execution.progress.advance(found.size());
    }
}

}  // namespace secant::pairing
