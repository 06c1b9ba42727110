#include "audit/field.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace secant::cli::audit {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

Integer read(const Blob& array, size_t bytes, size_t index = 0) {
    const uint8_t* first = array.data() + (array.size() == bytes ? 0 : index * bytes);
    Integer value;
    import_bits(value, first, first + bytes, 8, false);
    return value;
}

/// The array whose element i is `element(i, p)` modulo p.
Blob fill(const Field& field, size_t count, const std::function<Integer(size_t, const Integer&)>& element) {
    const Integer p = read(field.modulus, field.bytes);
    Blob array(count * field.bytes);
    for (size_t i = 0; i < count; ++i) {
        const Integer remainder = element(i, p) % p;
        export_bits(remainder < 0 ? remainder + p : remainder, &array[i * field.bytes], 8, false);
    }
    return array;
}

Blob combine(const Field& field, const Blob& a, const Blob& b, Integer (*rule)(const Integer&, const Integer&)) {
    return fill(field, std::max(field.count(a), field.count(b)),
                [&](size_t i, const Integer&) { return rule(read(a, field.bytes, i), read(b, field.bytes, i)); });
}

/// Of `bytes` bytes, in words of 32 bits that `word` makes from random numbers.
Integer from_words(size_t bytes, Random& random, uint32_t (*word)(uint64_t)) {
    Integer value;
    for (size_t i = 0; i < bytes; i += 4) value = value << 32 | word(random());
    return value;
}

Integer any(size_t bytes, Random& random) {
    return from_words(bytes + 8, random, [](uint64_t bits) { return static_cast<uint32_t>(bits); });
}

}  // namespace

Blob Field::number(int64_t value) const {
    return fill(*this, 1, [&](size_t, const Integer&) { return Integer(value); });
}
Blob Field::radix() const {
    return fill(*this, 1, [&](size_t, const Integer&) { return Integer(1) << 8 * bytes; });
}
Blob Field::add(const Blob& a, const Blob& b) const {
    return combine(*this, a, b, [](const Integer& x, const Integer& y) { return x + y; });
}
Blob Field::subtract(const Blob& a, const Blob& b) const {
    return combine(*this, a, b, [](const Integer& x, const Integer& y) { return x - y; });
}
Blob Field::multiply(const Blob& a, const Blob& b) const {
    return combine(*this, a, b, [](const Integer& x, const Integer& y) { return x * y; });
}

Blob Field::invert(const Blob& a) const {
    return fill(*this, count(a),
                [&](size_t i, const Integer& p) { return Integer(powm(read(a, bytes, i), p - 2, p)); });
}

Blob Field::evaluate(const Blob& a, const Blob& z) const {
    return fill(*this, 1, [&](size_t, const Integer& p) {
        Integer sum;
        for (size_t i = count(a); i-- > 0;) sum = (sum * read(z, bytes) + read(a, bytes, i)) % p;
        return sum;
    });
}

Blob Field::uniform(Random& random, size_t count) const {
    return fill(*this, count, [&](size_t, const Integer&) { return any(bytes, random); });
}

Blob Field::mixed(Random& random, size_t count) const {
    return fill(*this, count, [&](size_t i, const Integer& p) {
        const int near = static_cast<int>(random() % 5) - 2;
        switch (i == 0 ? 7 : random() % 8) {
            case 0: return Integer(near);
            case 1: return p / 2 + near;
            case 2: return (Integer(1) << random() % (msb(p) + 1)) + near;
            case 3:
                return from_words(bytes, random, [](uint64_t bits) { return static_cast<uint32_t>(bits % 4 - 2); }) &
                       ((Integer(2) << msb(p)) - 1);
            default: return any(bytes, random);
        }
    });
}

}  // namespace secant::cli::audit
