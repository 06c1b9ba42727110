#include "codegen/signed_digits.hpp"

namespace secant::codegen {

SignedDigits SignedDigits::of(const Number& n) {
    const Number size = abs(n), thrice = 3 * size, changed = thrice ^ size;
    const SignedDigits binary{size, 0}, non_adjacent{(thrice & changed) >> 1, (size & changed) >> 1};
    const SignedDigits& digits = binary.weight() <= non_adjacent.weight() ? binary : non_adjacent;
    return n < 0 ? SignedDigits{digits.minus, digits.plus} : digits;
}

unsigned SignedDigits::weight() const {
    const Number all = plus | minus;
    unsigned ones = 0;
    for (unsigned i = 0; i < bit_length(all); ++i) ones += bit_test(all, i) ? 1 : 0;
    return ones;
}

}  // namespace secant::codegen
