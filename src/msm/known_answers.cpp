#include "msm/known_answers.hpp"

#include <random>

#include "curves/catalog.hpp"
#include "msm/plan.hpp"
#include "msm/points.hpp"

namespace secant::msm {
namespace {

using codegen::Number;

/// Items of one size on the host, in plain form.
struct Array {
    explicit Array(size_t item_size, size_t count = 0) : size(item_size), bytes(item_size * count) {}

    void append(const Number& value, size_t value_size) {
        for (const uint64_t byte : codegen::to_digits(value, 8, value_size))
            bytes.push_back(static_cast<uint8_t>(byte));
    }
    Operand operand() { return {.host = bytes.data(), .count = bytes.size() / size, .size = size, .stride = size}; }

    size_t size;
    std::vector<uint8_t> bytes;
};

Array generators(const Shape& shape, size_t count) {
    const codegen::CurveGroup group = shape.curve->description.group(shape.group);
    const size_t size = shape.coordinate_bytes / group.field.degree();
    Array one(shape.affine_bytes()), all(shape.affine_bytes());
    for (const codegen::Coordinate& coordinate : {group.generator.x, group.generator.y}) {
        one.append(coordinate.c0, size);
        if (group.field.degree() == 2) one.append(coordinate.c1, size);
    }
    for (size_t i = 0; i < count; ++i) all.bytes.insert(all.bytes.end(), one.bytes.begin(), one.bytes.end());
    return all;
}

/// From 1 to r − 1.
Number next_scalar(std::mt19937_64& random, const Number& r) {
    Number value = 1;
    while (value < r) value = value << 64 | random();
    return value % (r - 1) + 1;
}

}  // namespace

bool points_give_known_answers(const Kit& kit) {
    constexpr size_t count = 2;
    const Shape& shape = kit.shape;
    const Number& r = shape.curve->description.scalar.p;
    std::mt19937_64 random;
    Array scalars(shape.scalar_bytes), inverses(shape.scalar_bytes);
    for (size_t i = 0; i < count; ++i) {
        const Number k = next_scalar(random, r);
        scalars.append(k, shape.scalar_bytes);
        inverses.append(codegen::inverse_mod(k, r), shape.scalar_bytes);
    }
    Progress unwatched({}, 0);
    Array points(shape.affine_bytes(), count), products(shape.affine_bytes(), count);
    multiply_generator_var(kit, scalars.operand(), points.operand(), unwatched);
    multiply_var(kit, inverses.operand(), points.operand(), products.operand(), unwatched);

    // The last point gets y = 0, which no point of odd order has, and an x that keeps it from being infinity.
    std::fill(points.bytes.end() - static_cast<ptrdiff_t>(shape.affine_bytes()), points.bytes.end(), 0);
    points.bytes[(count - 1) * shape.affine_bytes()] = 1;
    std::array<secant_verdict, count> verdicts{};
    validate(kit, points.operand(), verdicts.data(), unwatched);
    return products.bytes == generators(shape, count).bytes && verdicts.front().code == SECANT_VALID &&
           verdicts.back().code > SECANT_VALID;
}

/// Buckets fill with small multiples of the generator, so equal and opposite points meet as well as distinct ones.
static bool sums_to_generator(const SumKit& kit, size_t count) {
    const Shape& shape = kit.shape;
    const Number& r = shape.curve->description.scalar.p;
    std::mt19937_64 random;
    Array scalars(shape.scalar_bytes), bases = generators(shape, count), result(shape.affine_bytes(), 1);
    Number rest = 1;
    for (size_t i = 1; i < count; ++i) {
        const Number k = next_scalar(random, r);
        scalars.append(k, shape.scalar_bytes);
        rest -= k;
    }
    scalars.append(codegen::mod(rest, r), shape.scalar_bytes);
    Density dense(nullptr, count);
    Progress unwatched({}, 0);
    sum(kit, {.bases = bases.operand(), .scalars = scalars.operand(), .sums = result.operand()}, dense, unwatched);
    return result.bytes == generators(shape, 1).bytes;
}

bool sums_give_known_answers(const SumKit& kit) {
    const device::Properties& device = kit.device.properties();
    if (device.is_gpu) return sums_to_generator(kit, 64);
    // Without strands and with them: at these sizes a scalar of 256 bits has more than 16 digits.
    return sums_to_generator(kit, 4) && sums_to_generator(kit, least_strand_entries / 16 * device.compute_units);
}

}  // namespace secant::msm
