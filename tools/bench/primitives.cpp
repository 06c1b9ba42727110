// The primitives of secp256k1, one for each item. Field results are checked with big integers, and points through their
// logarithms.
#include <atomic>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstring>
#include <utility>

#include "bench/job.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

using Integer = boost::multiprecision::uint512_t;
using Elements = std::vector<Bytes<32>>;
using Points = std::vector<Bytes<64>>;

Integer integer(std::span<const uint8_t> bytes) {
    Integer n;
    import_bits(n, bytes.data(), bytes.data() + bytes.size(), 8, false);
    return n;
}

Bytes<32> element(const Integer& n) {
    Bytes<32> bytes{};
    export_bits(n, bytes.begin(), 8, false);
    return bytes;
}

/// Below n, and so below p.
Elements random_elements(const Trial& trial, uint64_t column) {
    Elements elements(trial.size);
    fill_scalars(Curve("secp256k1"), Distribution::uniform, 2 * trial.seed + column,
                 {elements[0].data(), 32 * trial.size});
    return elements;
}

bool holds_for_all(size_t count, const std::function<bool(size_t)>& holds) {
    constexpr size_t threads = 16;
    std::atomic<bool> all = true;
    time_threads(threads, [&](size_t thread) {
        for (size_t i = count * thread / threads; i < count * (thread + 1) / threads; ++i)
            if (!holds(i)) all = false;
    });
    return all;
}

/// The second call must repeat the results of the first, which `right` judges.
template <size_t Size>
Timing time_primitive(const Trial& trial, Primitive primitive, const std::vector<Bytes<Size>>& a,
                      const std::vector<Bytes<Size>>& b,
                      const std::function<bool(const std::vector<Bytes<Size>>&)>& right) {
    std::vector<Bytes<Size>> results(trial.size), judged(trial.size);
    bool first = true;
    const auto call = [&](const Monitor& monitor) {
        apply_primitive(trial.context, primitive, a, b, results, monitor);
        return std::vector<Verdict>();
    };
    return time_both_ways(trial, call, [&](const std::vector<Verdict>&) {
        if (!std::exchange(first, false)) return results == judged;
        results.swap(judged);
        return right(judged);
    });
}

/// Operands are in the form that needs no conversion.
Timing in_field(const Trial& trial, secant_operands field, secant_primitive operation) {
    const Curve curve("secp256k1");
    const bool scalars = field == SECANT_SCALARS;
    const Integer p = integer(scalars ? curve.r() : curve.p());
    const Integer one = scalars ? (Integer(1) << 256) % p : Integer(1);
    const Elements a = random_elements(trial, 0), b = random_elements(trial, 1);
    const auto right = [&](const Elements& results) {
        return holds_for_all(trial.size, [&](size_t i) {
            const Integer x = integer(a[i]), y = integer(b[i]), z = integer(results[i]);
            if (z >= p) return false;
            switch (operation) {
                case SECANT_ADD: return x + y == z || x + y == z + p;
                case SECANT_SUBTRACT: return z + y == x || z + y == x + p;
                case SECANT_MULTIPLY: return x * y % p == z * one % p;
                case SECANT_SQUARE: return x * x % p == z * one % p;
                default: return x * z % p == one * one % p;
            }
        });
    };
    return time_primitive<32>(trial, {operation, field, scalars ? Form::montgomery : Form::plain}, a, b, right);
}

Points multiples(const Trial& trial, const Elements& logarithms) {
    Points points(trial.size);
    multiply_generator_var(trial.context, Curve("secp256k1"), {logarithms.data(), trial.size},
                           {points.data(), trial.size});
    return points;
}

/// The multiples of G by a[i] and b[i] combined modulo n.
Points combined(const Trial& trial, const Elements& a, const Elements& b,
                Integer (*combine)(const Integer&, const Integer&)) {
    const Integer n = integer(Curve("secp256k1").r());
    Elements logarithms(trial.size);
    for (size_t i = 0; i < trial.size; ++i) logarithms[i] = element(combine(integer(a[i]), integer(b[i])) % n);
    return multiples(trial, logarithms);
}

Timing on_points(const Trial& trial, secant_primitive operation) {
    const auto jacobian = [&](const Elements& logarithms) {
        const Points points = multiples(trial, logarithms);
        std::vector<Bytes<96>> wide(trial.size);
        for (size_t i = 0; i < trial.size; ++i) *std::ranges::copy(points[i], wide[i].begin()).out = 1;
        return wide;
    };
    const Elements a = random_elements(trial, 0), b = operation == SECANT_ADD ? random_elements(trial, 1) : a;
    const auto right = [&](const std::vector<Bytes<96>>& results) {
        Points sums(trial.size);
        to_affine(trial.context, Curve("secp256k1"), {results.data(), trial.size}, {sums.data(), trial.size});
        return sums == combined(trial, a, b, [](const Integer& x, const Integer& y) { return x + y; });
    };
    return time_primitive<96>(trial, {operation, SECANT_JACOBIAN_POINTS}, jacobian(a), jacobian(b), right);
}

/// For public k. Without transfers means that the operands are in buffers.
Timing multiply(const Trial& trial, bool fixed_base) {
    const CurveGroup group(Curve("secp256k1"));
    const size_t n = trial.size;
    const Elements k = random_elements(trial, 0),
                   logarithms = fixed_base ? Elements(n, {1}) : random_elements(trial, 1);
    const Points points = multiples(trial, logarithms);
    Points expected(n), results(n);
    if (fixed_base)
        multiply_points_var(trial.context, group, {k.data(), n}, {points.data(), n}, {expected.data(), n});
    else
        expected = combined(trial, k, logarithms, [](const Integer& x, const Integer& y) { return x * y; });

    const auto timed = [&](const ScalarArray& scalars, const PointArray& bases, const PointArray& products) {
        return time([&] {
            if (fixed_base) return multiply_generator_var(trial.context, group, scalars, products);
            multiply_points_var(trial.context, group, scalars, bases, products);
        });
    };
    Timing timing{timed({k.data(), n}, {points.data(), n}, {results.data(), n})};
    require_right(results == expected, trial.context.device().id);

    Buffer scalars(trial.context, 32 * n), bases(trial.context, 64 * n), products(trial.context, 64 * n);
    check(secant_buffer_write(scalars.handle(), 0, k.data(), 32 * n));
    check(secant_buffer_write(bases.handle(), 0, points.data(), 64 * n));
    timing.kernel_seconds = timed({scalars, n}, {bases, n}, {products, n});
    check(secant_buffer_read(products.handle(), 0, results.data(), 64 * n));
    require_right(results == expected, trial.context.device().id);
    return timing;
}

}  // namespace

std::vector<Job> primitive_jobs() {
    constexpr size_t usual = 1 << 17, slow = 1 << 12;
    std::vector<Job> jobs;
    for (const secant_operands field : {SECANT_FIELD_ELEMENTS, SECANT_SCALARS}) {
        const std::string prefix = field == SECANT_SCALARS ? "scalar-" : "field-";
        int next = SECANT_ADD;
        for (const char* name : {"add", "subtract", "multiply", "square", "invert", "batch-invert"}) {
            const auto operation = static_cast<secant_primitive>(next++);
            jobs.push_back({prefix + name, usual, operation < SECANT_INVERT ? usual : slow,
                            [=](const Trial& trial) { return in_field(trial, field, operation); }});
        }
    }
    jobs.push_back({"point-add", usual, slow, [](const Trial& trial) { return on_points(trial, SECANT_ADD); }});
    jobs.push_back({"point-double", usual, slow, [](const Trial& trial) { return on_points(trial, SECANT_DOUBLE); }});
    jobs.push_back({"generator-multiply", usual, slow, [](const Trial& trial) { return multiply(trial, true); }});
    jobs.push_back({"point-multiply", usual, slow, [](const Trial& trial) { return multiply(trial, false); }});
    return jobs;
}

}  // namespace secant::cli::bench
