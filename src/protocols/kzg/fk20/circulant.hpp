// The launches of circulant.h. Points are Jacobian, unless said otherwise.
#pragma once

#include "ec/codec.hpp"

namespace secant::fk20 {

using ec::Codec, ec::log_of, runtime::Bytes, runtime::Execution, runtime::Pointer, runtime::Runtime;

constexpr size_t scalar_bytes = 32;

/// The module of steps.h, and that of chains.h in quads.
runtime::WithQuads steps_of(Runtime& runtime, const Codec& codec);

/// Of the scratch with which one lane multiplies a point.
size_t multiples_bytes(const Codec& codec);

/// factors[i·step]·points[i], for affine points and plain factors.
Pointer scale_points(const Codec& codec, Execution& execution, Pointer affine, Pointer factors, uint32_t step,
                     size_t count);
/// Adds up `rows` rows of `length` points, in the first.
void add_rows(const Codec& codec, Execution& execution, Pointer points, size_t rows, size_t length);

/// The map from hext_fft to h_fft, on `rows` rows of 2^size_bits points.
struct Circulant {
    /// How often to split the rows, from 0 to size_bits − 1: more is less work, and fewer is less depth.
    uint32_t best_splits() const;
    /// In place. The points must have been divided by 2^(splits + 1). `root` is plain.
    void apply(Pointer points, uint32_t splits, Pointer root) const;

    const Codec& codec;
    Execution& execution;
    size_t rows;
    uint32_t size_bits;
    /// For the self-test: with the kernels and the shared doublings that many rows get.
    bool as_for_many_rows = false;

private:
    struct Dense {
        size_t terms_each, parts;  ///< of a lane, and the lanes of a point
        double time;               ///< in multiplications by one lane
    };

    /// The fastest way to multiply the blocks.
    Dense best_dense(const runtime::WithQuads& steps, uint32_t splits) const;
    size_t products(uint32_t splits) const { return rows << (2 * size_bits - splits - 1); }
};

}  // namespace secant::fk20
