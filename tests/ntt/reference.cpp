#include "ntt/reference.hpp"

#include <map>

namespace secant::test {

ReferenceField::ReferenceField(const std::string& curve_name)
    : curve(curve_name), size(curve.scalar_bytes()), r(from_little_endian(curve.r())) {
    // Those of arkworks, but for P-256.
    static const std::map<std::string, int> generators{{"secp256k1", 7}, {"bls12-381", 7},  {"bn254", 5},
                                                       {"grumpkin", 3},  {"bls12-377", 22}, {"pallas", 5},
                                                       {"vesta", 5},     {"p256", 7}};
    if (generators.contains(curve_name)) generator = generators.at(curve_name);
}

Numbers ReferenceField::sample(Random& random, size_t count) const {
    gmp_randclass uniform(gmp_randinit_lc_2exp_size, 128);
    uniform.seed(random());
    Numbers numbers(count);
    for (size_t i = 0; i < count; ++i) numbers[i] = i < 256 ? skewed_below(random, r) : uniform.get_z_range(r);
    return numbers;
}

Blob ReferenceField::bytes(const Numbers& numbers, Form form) const {
    Blob all(numbers.size() * size);
    for (size_t i = 0; i < numbers.size(); ++i) {
        const Big stored = form == Form::plain ? numbers[i] : (numbers[i] << 8 * size) % r;
        mpz_export(&all[i * size], nullptr, -1, 8, 0, 0, stored.get_mpz_t());
    }
    return all;
}

Big ReferenceField::evaluate(const Numbers& coefficients, const Big& x) const {
    Big value = 0;
    for (size_t i = coefficients.size(); i-- > 0;) value = (value * x + coefficients[i]) % r;
    return value;
}

Numbers ReferenceField::transform(const Numbers& coefficients, const Big& root, const Big& shift) const {
    const size_t count = coefficients.size(), half = count / 2;
    Numbers values(count);
    Big x = shift;
    if (count <= 16) {
        for (size_t k = 0; k < count; ++k, x = x * root % r) values[k] = evaluate(coefficients, x);
        return values;
    }
    Numbers even(half), odd(half);
    for (size_t i = 0; i < count; ++i) (i % 2 == 0 ? even : odd)[i / 2] = coefficients[i];
    even = transform(even, root * root % r, shift * shift % r);
    odd = transform(odd, root * root % r, shift * shift % r);
    for (size_t k = 0; k < count; ++k, x = x * root % r) values[k] = (even[k % half] + x * odd[k % half]) % r;
    return values;
}

Blob bit_reversed(const Blob& bytes, size_t item_bytes) {
    const size_t count = bytes.size() / item_bytes;
    Blob reversed(bytes.size());
    for (size_t i = 0; i < count; ++i) {
        size_t mirror = 0;
        for (size_t bit = 1; bit < count; bit *= 2) mirror = 2 * mirror + ((i & bit) != 0);
        std::copy_n(&bytes[i * item_bytes], item_bytes, &reversed[mirror * item_bytes]);
    }
    return reversed;
}

}  // namespace secant::test
