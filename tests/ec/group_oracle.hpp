// G1 or G2 of a curve file over GMP, and terms whose logarithms are known.
#pragma once

#include "secant/secant.hpp"
#include "support/numbers.hpp"

namespace secant::test {

/// c0 + c1·u. On G1, c1 is 0.
using Element = std::array<Big, 2>;
/// x and y, or all zero for infinity.
using Affine = std::array<Element, 2>;

class GroupOracle {
public:
    /// A built-in curve, or the name of a file in tests/curves without its ending.
    explicit GroupOracle(const std::string& name, Group which = Group::g1);

    [[nodiscard]] Element product(const Element& x, const Element& y) const;
    [[nodiscard]] Affine add(const Affine& first, const Affine& second) const;
    [[nodiscard]] Affine multiply(const Big& k, const Affine& point) const;

    [[nodiscard]] Blob bytes(const Element& element, Form form = Form::plain) const;
    [[nodiscard]] Blob bytes(const Affine& point, Form form = Form::plain) const;
    [[nodiscard]] Blob scalar_bytes(const std::vector<Big>& scalars, Form form = Form::plain) const;
    /// k·G, for any integer.
    [[nodiscard]] Blob multiple(const Big& k, Form form = Form::plain) const;
    /// G, 2G, …, count·G.
    [[nodiscard]] Blob first_multiples(size_t count) const;
    /// Σ scalars[i]·(first + i + 1)·G: the sum over `first_multiples`, from index `first` on.
    [[nodiscard]] Blob sum(std::span<const Big> scalars, size_t first = 0) const;

    /// Below r; some uniform, and some skewed.
    [[nodiscard]] std::vector<Big> scalars(Random& random, size_t count) const;

    std::string path;
    CurveGroup group;
    Big p, r, cofactor, u_squared;
    Element a, b;
    Affine generator;
};

}  // namespace secant::test
