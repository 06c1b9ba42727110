// A prime field, and how its elements are stored.
#pragma once

#include "codegen/number.hpp"

namespace secant::codegen {

/// A built-in curve was checked when the library was built, and opens much faster without doing so again.
enum class Checks { all, done_before };

/// An element x is stored as x·scale mod p, fully reduced, in `storage_bits` little-endian bits. The bytes are the same
/// on every target and for both limb sizes.
struct Field {
    static constexpr unsigned max_bits = 768;

    /// Refuses anything but an odd prime of at most `max_bits` bits.
    explicit Field(Number modulus, Checks checks = Checks::all);

    Number stored(const Number& value) const { return mod(value * scale, p); }

    Number p;
    unsigned bits;
    unsigned storage_bits;  ///< `bits`, rounded up to a multiple of 64
    bool folds;             ///< p is just below 2^storage_bits, so products are reduced by folding the high half
    Number scale;           ///< 1 if the field folds, else Montgomery's R = 2^storage_bits
    unsigned two_adicity;   ///< p − 1 = odd_part·2^two_adicity
    Number odd_part;
    Number non_square;  ///< the smallest one
};

}  // namespace secant::codegen
