#pragma once

#include "support/environment.hpp"
#include "support/numbers.hpp"

namespace secant::test {

/// A curve over GMP, with its compressed points.
struct CompressingCurve : ReferenceCurve {
    explicit CompressingCurve(const std::string& name)
        : ReferenceCurve(read_file(built_file("test-bin/curves/" + name + ".toml"))), size(element_bytes(p)) {}

    [[nodiscard]] Blob compress(const Point& point) const {
        Blob bytes = big_endian(point ? point->first : 0, size);
        const bool greater = point && point->second > p / 2;
        bytes[0] |= size == 48 ? (!point ? 0xc0 : greater ? 0xa0 : 0x80) : (!point ? 0x40 : greater ? 0xc0 : 0x80);
        return bytes;
    }
    [[nodiscard]] Blob times_generator(const Big& k) const { return compress(multiply(mod(k, r), generator)); }

    /// The least x that is on the curve, or is not. With a cofactor, such a point is outside the subgroup.
    [[nodiscard]] Blob least_x(bool on_curve) const {
        Big x = 1;
        while ((power(x * x * x + b, p / 2, p) == 1) != on_curve) ++x;
        return compress(std::pair(x, Big(0)));
    }

    size_t size;
};

}  // namespace secant::test
