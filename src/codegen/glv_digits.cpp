#include "codegen/glv_digits.hpp"

namespace secant::codegen {
namespace {

/// a + b·λ
using Integer = std::array<int, 2>;

Integer times_unit(Integer n, unsigned unit) {
    for (unsigned i = 0; i < unit / 2; ++i) n = {-n[1], n[0] - n[1]};
    return unit % 2 == 0 ? n : Integer{-n[0], -n[1]};
}

}  // namespace

GlvDigits glv_digits() {
    // The shortest of each class, in an order in which neighbours differ by a unit.
    constexpr std::array<Integer, GlvDigits::multiples> path{
        {{1, 0}, {2, 0}, {2, 1}, {3, 2}, {3, 1}, {3, 0}, {4, 0}, {4, 1}, {4, 2}, {4, 3}, {5, 3}}};
    const auto step = [&](unsigned i) { return Integer{path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]}; };
    GlvDigits digits;
    digits.of_residue[0] = 0x8800;
    for (unsigned i = 0; i < path.size(); ++i)
        for (unsigned unit = 0; unit < 6; ++unit) {
            const auto [a, b] = times_unit(path[i], unit);
            digits.of_residue[static_cast<unsigned>((a & 7) + 8 * (b & 7))] =
                static_cast<uint16_t>(static_cast<unsigned>((a + 8) << 8 | (b + 8) << 12) | (i + 1) << 3 | unit);
            if (i >= 2 && times_unit(step(i - 1), unit) == step(i)) digits.turns |= unit << 3 * (i - 2);
        }
    return digits;
}

}  // namespace secant::codegen
