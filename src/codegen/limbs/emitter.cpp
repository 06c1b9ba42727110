#include "codegen/limbs/emitter.hpp"

#include <algorithm>

#include "codegen/limbs/portable.hpp"
#include "codegen/limbs/ptx.hpp"
#include "codegen/limbs/x86.hpp"

namespace secant::codegen {

Limbs slice(const Limbs& limbs, size_t first, size_t count) {
    Limbs part(count);
    for (size_t i = 0; i < count && first + i < limbs.size(); ++i) part[i] = limbs[first + i];
    return part;
}

Limbs tail(const Limbs& limbs, size_t first) {
    size_t end = limbs.size();
    while (end > first && limbs[end - 1].is(0)) --end;
    return slice(limbs, first, std::max(end, first) - first);
}

void place(Limbs& limbs, size_t first, const Limbs& part) {
    limbs.resize(std::max(limbs.size(), first + part.size()));
    for (size_t i = 0; i < part.size(); ++i) limbs[first + i] = part[i];
}

Limbs Emitter::add(const Limbs& a, const Limbs& b, size_t count) {
    const Limbs x = slice(a, 0, count), y = slice(b, 0, count);
    // Below the first position at which both have a limb there is nothing to compute.
    Limbs sum;
    for (size_t i = 0; i < count && (x[i].is(0) || y[i].is(0)); ++i) sum.push_back(x[i].is(0) ? y[i] : x[i]);
    const size_t first = sum.size();
    if (first == count) return sum;
    place(sum, first, chain(false, slice(x, first, count - first), slice(y, first, count - first)));
    __uint128_t carry = 0;
    for (size_t i = first; i < count; ++i) {
        const __uint128_t max = carry + x[i].max + y[i].max;
        sum[i].max = static_cast<uint64_t>(std::min<__uint128_t>(max, ones));
        carry = max >> bits;
    }
    return sum;
}

Limbs Emitter::add(const Limbs& a, const Limbs& b) {
    const size_t count = std::max(a.size(), b.size());
    const Limbs x = slice(a, 0, count), y = slice(b, 0, count);
    __uint128_t carry = 0;
    for (size_t i = 0; i < count; ++i) carry = (carry + x[i].max + y[i].max) >> bits;
    return add(x, y, count + static_cast<size_t>(carry));
}

Limbs Emitter::subtract(const Limbs& a, const Limbs& b, size_t count) {
    return chain(true, slice(a, 0, count), slice(b, 0, count));
}

std::unique_ptr<Emitter> make_emitter(const Target& target) {
    check(target);
    if (target.assembly == Assembly::ptx) return make_ptx_emitter();
    if (target.assembly == Assembly::x86) return make_x86_emitter();
    return std::make_unique<PortableEmitter>(target.limb_bits);
}

}  // namespace secant::codegen
