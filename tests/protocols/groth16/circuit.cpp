#include "protocols/groth16/circuit.hpp"

#include <bit>

namespace secant::test {
namespace {

Blob word(size_t value) { return little_endian(value, 4); }
Blob modulus(std::span<const uint8_t> number) { return word(number.size()) + Blob(number.begin(), number.end()); }

std::vector<Big> lagrange_at(const Big& tau, size_t n, const Big& r) {
    const Big root = power(5, (r - 1) / n, r), vanishing = power(tau, n, r) - 1;
    std::vector<Big> values;
    for (Big point = 1; values.size() < n; point = point * root % r)
        values.push_back(mod(vanishing * point * inverse(mod(n * (tau - point), r), r), r));
    return values;
}

void append(Blob& to, const Blob& more) { to.insert(to.end(), more.begin(), more.end()); }

}  // namespace

Blob Container::bytes() const {
    Blob all = bytes_of(magic) + word(version) + word(sections.size());
    for (const auto& [type, content] : sections) append(all, word(type) + little_endian(content.size(), 8) + content);
    return all;
}

Blob& Container::operator[](uint32_t type) {
    return std::ranges::find(sections, type, &std::pair<uint32_t, Blob>::first)->second;
}

Circuit::Circuit(const std::string& curve_name, size_t wires, size_t public_count, size_t rows, size_t per_row,
                 Random& random)
    : curve(curve_name),
      r(from_little_endian(curve.r())),
      publics(public_count),
      domain(std::bit_ceil(rows)),
      witness{1} {
    while (witness.size() < wires) witness.push_back(skewed_below(random, r));
    for (uint32_t row = 0; row < rows; ++row)
        for (uint32_t i = 0; i < 2 * per_row; ++i)
            coefficients.push_back(
                {i < per_row ? 0U : 1U, row, static_cast<uint32_t>(random() % wires), skewed_below(random, r)});
}

Container Circuit::zkey() const {
    const Big tau = 0x7a07a07a, alpha = 0xa1fa, beta = 0xbe7a, gamma = 0x6a33a, delta = 0xde17a;
    const std::vector<Big> lagrange = lagrange_at(tau, domain, r), twice = lagrange_at(tau, 2 * domain, r);
    std::array columns{std::vector<Big>(witness.size()), std::vector<Big>(witness.size())};
    std::array rows{std::vector<Big>(domain), std::vector<Big>(domain)};
    Blob records = word(coefficients.size());
    for (const Coefficient& c : coefficients) {
        columns.at(c.matrix)[c.wire] += c.factor * lagrange[c.row];
        rows.at(c.matrix)[c.row] += c.factor * witness[c.wire];
        append(records, word(c.matrix) + word(c.row) + word(c.wire) + little_endian((c.factor << 512) % r, 32));
    }
    std::vector<Big> k, h;
    for (size_t j = 0; j < witness.size(); ++j) k.emplace_back(beta * columns[0][j] + alpha * columns[1][j]);
    for (size_t i = 0; i < domain; ++i) {
        k[0] += rows[0][i] * rows[1][i] * lagrange[i];
        h.push_back(twice[2 * i + 1]);
    }

    const Context cpu("cpu");
    const auto points = [&](Group which, std::span<const Big> scalars, const Big& divisor = 1) {
        const CurveGroup group(curve, which);
        const Big factor = inverse(divisor, r);
        Blob packed, made(scalars.size() * group.point_bytes());
        for (const Big& scalar : scalars) append(packed, little_endian(scalar * factor % r, 32));
        multiply_generator_var(cpu, group, {packed.data(), scalars.size()},
                               {made.data(), scalars.size(), {.form = Form::montgomery}});
        return made;
    };
    const Blob header = modulus(curve.p()) + modulus(curve.r()) + word(witness.size()) + word(publics) + word(domain) +
                        points(Group::g1, std::array{alpha, beta}) + points(Group::g2, std::array{beta, gamma}) +
                        points(Group::g1, std::array{delta}) + points(Group::g2, std::array{delta});
    return {"zkey",
            1,
            {{1, word(1)},
             {2, header},
             {3, points(Group::g1, std::span(k).first(publics + 1), gamma)},
             {4, records},
             {5, points(Group::g1, columns[0])},
             {6, points(Group::g1, columns[1])},
             {7, points(Group::g2, columns[1])},
             {8, points(Group::g1, std::span(k).subspan(publics + 1), delta)},
             {9, points(Group::g1, h, delta)}}};
}

Container Circuit::wtns() const { return {"wtns", 2, {{1, modulus(curve.r()) + word(witness.size())}, {2, values()}}}; }

Blob Circuit::values(Form form) const {
    Blob all;
    for (const Big& value : witness)
        append(all, little_endian(form == Form::plain ? value : Big((value << 256) % r), 32));
    return all;
}

Blob Circuit::public_values() const {
    const Blob all = values();
    return {all.begin() + 32, all.begin() + static_cast<ptrdiff_t>(32 * (publics + 1))};
}

}  // namespace secant::test
