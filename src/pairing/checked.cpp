#include "pairing/checked.hpp"

#include "ec/points.hpp"

namespace secant::pairing {

using runtime::Array;

void check_products(Execution& execution, const Pairing& pairing, const Array& g1, const Array& g2,
                    const std::vector<size_t>& ends, secant_verdict* verdicts) {
    execution.progress.begin(ends.size());
    std::vector<uint8_t> is_bad(g1.count);
    // Points that are not valid become infinity, which costs nothing more.
    const auto stored = [&](const ec::Group& group, Array points) {
        const runtime::Progress::Uncounted uncounted(execution.progress);
        const ec::Points batch(execution, group);
        const size_t size = group.affine_bytes();
        std::vector<secant_verdict> found(points.count);
        std::vector<uint8_t> bytes(points.count * size);
        batch.validate(points, found.data());
        points.layout |= layout_trusted;
        batch.import_all(points, "", Array::of(bytes, size, layout_stored));
        for (size_t i = 0; i < points.count; ++i) {
            if (found[i].code == SECANT_VALID) continue;
            is_bad[i] = 1;
            std::fill_n(&bytes[i * size], size, 0);
        }
        return bytes;
    };
    const std::vector<uint8_t> p = stored(pairing.g1, g1), q = stored(pairing.g2, g2);
    Products products{p, std::vector<uint32_t>(g1.count), ends, q};
    for (size_t i = 0; i < g1.count; ++i) products.partners[i] = with_unprepared(i);
    std::ranges::copy(pairing.are_one(execution, products), verdicts);
    for (size_t j = 0, i = 0; j < ends.size(); ++j)
        for (; i < ends[j]; ++i)
            if (is_bad[i] != 0) verdicts[j] = {SECANT_MALFORMED};
}

}  // namespace secant::pairing
