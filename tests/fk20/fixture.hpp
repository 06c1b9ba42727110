// What this folder's suites share.
#pragma once

#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {

/// A file of the FK20 vectors, or nothing.
inline Blob fk20_vector(const std::string& name) {
    const auto path = shared_file("vectors/fk20/" + name + ".bin");
    const std::string content = exists(path) ? read_file(path) : "";
    return {content.begin(), content.end()};
}

/// The output of rows that are all well-formed. It starts as a pattern, so that what is left unwritten shows.
inline Blob run_rows(const Fk20& prover, const Blob& rows, const Fk20Job& job = {}) {
    const size_t in = prover.bytes(job.from), out = prover.bytes(job.to), count = rows.size() / in;
    Blob result(count * out, 0xa5);
    EXPECT_TRUE(all_valid(prover.run({rows.data(), count, in}, {result.data(), count, out}, job)));
    return result;
}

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
