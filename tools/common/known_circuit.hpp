// A circuit of any size, with a Groth16 key whose secrets are known: for benchmarks and audits, and never for real
// proofs.
//
// It has as many wires as rows, and one public value. A row has two random coefficients in A and two in B, at random
// wires, and no point of the key is infinity. Each witness sets a wire of its own to 1, whose column of C makes every
// row hold for it.
#pragma once

#include "common/scalars.hpp"
#include "secant/context.hpp"

namespace secant::cli {

struct KnownCircuit {
    static constexpr size_t witness_count = 3, least_size = 8;

    /// `size` is a power of two. The context does the arithmetic.
    KnownCircuit(const Context& context, const Curve& curve, size_t size, Distribution witness_values, uint64_t seed);

    std::vector<uint8_t> zkey;
    std::vector<std::vector<uint8_t>> witnesses;  ///< as .wtns files
};

}  // namespace secant::cli
