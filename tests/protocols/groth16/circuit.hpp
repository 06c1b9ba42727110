// Circuits of any shape, and their snarkjs files. The setup is done over GMP, straight from the definitions.
#pragma once

#include "secant/secant.hpp"
#include "support/numbers.hpp"

namespace secant::test {

struct Coefficient {
    uint32_t matrix, row, wire;
    Big factor;
};

/// A .zkey or a .wtns, in parts that a test can damage.
struct Container {
    /// In the order of `sections`.
    [[nodiscard]] Blob bytes() const;
    Blob& operator[](uint32_t type);

    std::string magic;
    uint32_t version;
    std::vector<std::pair<uint32_t, Blob>> sections;
};

/// Each row's product is a constant, which the one witness meets.
struct Circuit {
    /// With a random witness, and `per_row` random coefficients in each row of each matrix.
    Circuit(const std::string& curve_name, size_t wires, size_t public_count, size_t rows, size_t per_row,
            Random& random);

    [[nodiscard]] Container zkey() const;
    [[nodiscard]] Container wtns() const;
    [[nodiscard]] Blob values(Form form = Form::plain) const;
    [[nodiscard]] Blob public_values() const;

    Curve curve;
    Big r;
    size_t publics, domain;
    std::vector<Coefficient> coefficients;
    std::vector<Big> witness;
};

inline std::string text_of(const Blob& bytes) { return {bytes.begin(), bytes.end()}; }
inline Blob bytes_of(const std::string& text) { return {text.begin(), text.end()}; }

}  // namespace secant::test
