#include "codegen/field.hpp"

#include <stdexcept>
#include <utility>

namespace secant::codegen {

Field::Field(Number modulus, Checks checks)
    : p(std::move(modulus)), bits(bit_length(p)), storage_bits((bits + 63) / 64 * 64) {
    if (bits > max_bits)
        throw std::invalid_argument("the modulus has " + std::to_string(bits) + " bits; the limit is 768");
    if (p == 2 || (checks == Checks::all && !is_probable_prime(p)))
        throw std::invalid_argument(to_hex(p) + " is not an odd prime");

    // Two folds must leave less than 2p, which needs the square of the gap to be far below p.
    const unsigned gap_bits = bit_length(power_of_two(storage_bits) - p);
    folds = gap_bits <= 64 && 2 * gap_bits + 4 <= storage_bits;
    scale = folds ? Number(1) : power_of_two(storage_bits);

    two_adicity = static_cast<unsigned>(lsb(p - 1));
    odd_part = (p - 1) >> two_adicity;
    non_square = 2;
    while (pow_mod(non_square, (p - 1) / 2, p) == 1) ++non_square;
}

}  // namespace secant::codegen
