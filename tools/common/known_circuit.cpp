#include "common/known_circuit.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <numeric>
#include <random>

#include "secant/ntt.hpp"

namespace secant::cli {
namespace {

using Blob = std::vector<uint8_t>;
using View = std::span<const uint8_t>;
using Integer = boost::multiprecision::cpp_int;

constexpr size_t scalar_bytes = 32, first_selector = 2;

/// A file in the container of snarkjs.
struct File {
    File(std::string_view magic, uint32_t version, uint32_t sections, size_t capacity)
        : bytes(magic.begin(), magic.end()) {
        bytes.reserve(capacity);
        integers({version, sections});
    }
    void integers(std::initializer_list<uint64_t> values, size_t size = 4) {
        for (const uint64_t value : values) append({reinterpret_cast<const uint8_t*>(&value), size});
    }
    void append(View more) { bytes.insert(bytes.end(), more.begin(), more.end()); }
    void modulus(View number) {
        integers({number.size()});
        append(number);
    }
    uint8_t* grow(size_t size) {
        bytes.resize(bytes.size() + size);
        return bytes.data() + bytes.size() - size;
    }
    void section(uint32_t type, const std::function<void()>& write) {
        integers({type, 0, 0});
        const size_t start = bytes.size();
        write();
        const uint64_t size = bytes.size() - start;
        std::memcpy(&bytes[start - sizeof size], &size, sizeof size);
    }

    Blob bytes;
};

std::span<uint8_t> at(Blob& scalars, size_t i) { return std::span(scalars).subspan(i * scalar_bytes, scalar_bytes); }
View at(const Blob& scalars, size_t i) { return View(scalars).subspan(i * scalar_bytes, scalar_bytes); }

Blob small(uint8_t value) {
    Blob scalar(scalar_bytes);
    scalar[0] = value;
    return scalar;
}

/// One coefficient in every row of a matrix, and so one for every wire.
struct Term {
    Term(const Curve& curve, size_t size, uint64_t seed) : wires(size), factors(size * scalar_bytes) {
        std::mt19937_64 random(seed);
        std::iota(wires.begin(), wires.end(), 0);
        for (size_t i = size; i > 1; --i) std::swap(wires[i - 1], wires[random() % i]);
        fill_scalars(curve, Distribution::uniform, seed, factors);
    }

    std::vector<uint32_t> wires;
    Blob factors;
};

/// The secrets of a key, and the scalars of its points.
class Setup {
public:
    Setup(const Context& context, const Curve& curve, size_t size, uint64_t seed)
        : context_(context),
          curve_(curve),
          field_(context, curve, Form::plain),
          size_(size),
          secrets_(5 * scalar_bytes),
          spare_(size * scalar_bytes) {
        fill_scalars(curve, Distribution::uniform, seed, secrets_);
        for (uint64_t i = 1; i <= 4; ++i) terms_.emplace_back(curve, size, seed + i);
        lagrange_ = lagrange_at_tau(size);
        k_ = spare_;
    }

    /// Gives the witness's own wire the column of C that it needs.
    void admit(const Blob& witness, size_t selector) {
        Blob c = rows(0, witness);
        field_.multiply(c, rows(1, witness), c);
        field_.multiply(c, lagrange_, c);
        std::ranges::copy(field_.evaluate(c, small(1)), at(k_, selector).begin());
    }

    Blob zkey() {
        const Blob a = columns(0), b = columns(1);
        field_.add_scaled(k_, at(secrets_, beta), a, k_);
        field_.add_scaled(k_, at(secrets_, alpha), b, k_);
        const std::span inputs = std::span(k_).first(2 * scalar_bytes), others = std::span(k_).subspan(inputs.size());
        Blob inverses = secrets_;
        field_.invert(inverses, inverses);
        field_.scale(at(inverses, gamma), inputs, inputs);
        field_.scale(at(inverses, delta), others, others);
        const Blob twice = lagrange_at_tau(2 * size_);
        gather(twice, [](size_t i) { return 2 * i + 1; });
        field_.scale(at(inverses, delta), spare_, spare_);

        File file("zkey", 1, 10, size_ * (4 * 44 + 12 * curve_.coordinate_bytes()) + 4096);
        const auto points = [&](Group which, View scalars) {
            const CurveGroup group(curve_, which);
            const size_t count = scalars.size() / scalar_bytes;
            multiply_generator_var(context_, group, {scalars.data(), count},
                                   {file.grow(count * group.point_bytes()), count, {.form = Form::montgomery}});
        };
        file.section(1, [&] { file.integers({1}); });
        file.section(2, [&] {
            file.modulus(curve_.p());
            file.modulus(curve_.r());
            file.integers({size_, 1, size_});
            for (const auto& [which, secret] : {std::pair(Group::g1, alpha),
                                                {Group::g1, beta},
                                                {Group::g2, beta},
                                                {Group::g2, gamma},
                                                {Group::g1, delta},
                                                {Group::g2, delta}})
                points(which, at(secrets_, secret));
        });
        file.section(3, [&] { points(Group::g1, inputs); });
        file.section(4, [&] { write_coefficients(file); });
        file.section(5, [&] { points(Group::g1, a); });
        file.section(6, [&] { points(Group::g1, b); });
        file.section(7, [&] { points(Group::g2, b); });
        file.section(8, [&] { points(Group::g1, others); });
        file.section(9, [&] { points(Group::g1, spare_); });
        file.section(10, [&] { file.grow(64 + 4); });  // a hash, and no contributions
        return std::move(file.bytes);
    }

private:
    enum Secret : size_t { tau, alpha, beta, gamma, delta };

    /// Lᵢ(τ) is the inverse transform of τ's powers. snarkjs takes its roots from 5.
    [[nodiscard]] Blob lagrange_at_tau(size_t count) const {
        Integer r;
        import_bits(r, curve_.r().begin(), curve_.r().end(), 8, false);
        Blob root(scalar_bytes), values(count * scalar_bytes);
        export_bits(Integer(powm(Integer(5), Integer((r - 1) / count), r)), root.begin(), 8, false);
        for (size_t i = 0; i < count; ++i) std::ranges::copy(at(secrets_, tau), at(values, i).begin());
        field_.prefix_products(values, values);
        ntt(context_, curve_, values, values, {.inverse = true, .root = root});
        return values;
    }

    /// Into `spare_`.
    template <class Index>
    void gather(const Blob& scalars, Index index) {
        in_parts(size_, [&](size_t, size_t first, size_t end) {
            for (size_t i = first; i < end; ++i) std::ranges::copy(at(scalars, index(i)), at(spare_, i).begin());
        });
    }

    /// The matrix times a witness.
    Blob rows(size_t matrix, const Blob& witness) {
        Blob sum(spare_.size());
        for (const Term& term : std::span(terms_).subspan(2 * matrix, 2)) {
            gather(witness, [&](size_t i) { return term.wires[i]; });
            field_.multiply(spare_, term.factors, spare_);
            field_.add(sum, spare_, sum);
        }
        return sum;
    }

    /// For each wire, the value at τ of the polynomial through its column.
    Blob columns(size_t matrix) {
        Blob sum(spare_.size()), products(spare_.size());
        std::vector<uint32_t> row_of(size_);
        for (const Term& term : std::span(terms_).subspan(2 * matrix, 2)) {
            field_.multiply(term.factors, lagrange_, products);
            for (uint32_t row = 0; row < size_; ++row) row_of[term.wires[row]] = row;
            gather(products, [&](size_t wire) { return row_of[wire]; });
            field_.add(sum, spare_, sum);
        }
        return sum;
    }

    /// Spoils the factors, which a key has times R².
    void write_coefficients(File& file) {
        for (Term& term : terms_)
            for (int i = 0; i < 2; ++i) field_.to_montgomery(term.factors, term.factors);
        constexpr size_t record_bytes = 12 + scalar_bytes;
        file.integers({4 * size_});
        uint8_t* records = file.grow(4 * size_ * record_bytes);
        in_parts(4 * size_, [&](size_t, size_t first, size_t end) {
            for (size_t i = first; i < end; ++i) {
                const Term& term = terms_[i % 4];
                const std::array place{static_cast<uint32_t>(i % 4 / 2), static_cast<uint32_t>(i / 4),
                                       term.wires[i / 4]};
                std::memcpy(records + i * record_bytes, place.data(), sizeof place);
                std::ranges::copy(at(term.factors, i / 4), records + i * record_bytes + sizeof place);
            }
        });
    }

    const Context& context_;
    const Curve& curve_;
    Polynomials field_;
    size_t size_;
    Blob secrets_, spare_, lagrange_;
    Blob k_;  ///< for each wire C(τ), and in the end β·A(τ) + α·B(τ) + C(τ) over γ or δ
    std::vector<Term> terms_;
};

}  // namespace

KnownCircuit::KnownCircuit(const Context& context, const Curve& curve, size_t size, Distribution witness_values,
                           uint64_t seed) {
    size = std::max(size, least_size);
    Setup setup(context, curve, size, 8 * seed);
    Blob values(size * scalar_bytes);
    for (size_t own = 0; own < witness_count; ++own) {
        fill_scalars(curve, witness_values, 8 * seed + 5 + own, values);
        std::ranges::copy(small(1), values.begin());
        for (size_t i = 0; i < witness_count; ++i)
            std::ranges::copy(small(i == own ? 1 : 0), at(values, first_selector + i).begin());
        setup.admit(values, first_selector + own);

        File file("wtns", 2, 2, values.size() + 128);
        file.section(1, [&] {
            file.modulus(curve.r());
            file.integers({size});
        });
        file.section(2, [&] { file.append(values); });
        witnesses.push_back(std::move(file.bytes));
    }
    zkey = setup.zkey();
}

}  // namespace secant::cli
