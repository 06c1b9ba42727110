#include "ec/group_oracle.hpp"

#include "support/environment.hpp"

namespace secant::test {
namespace {

/// The source tree is not needed: the tests also run on a bare GPU host.
std::string curve_file(const std::string& name) { return built_file("test-bin/curves/" + name + ".toml"); }

}  // namespace

GroupOracle::GroupOracle(const std::string& name, Group which)
    : path(curve_file(name)), group(Curve(name.starts_with("toy") ? path : name), which) {
    const std::string toml = "\n" + read_file(path);
    const auto value = [&](const std::string& key) {
        const size_t found = toml.find("\n" + key + " = \""), start = found + key.size() + 5;
        return found == std::string::npos ? Big(0) : big(toml.substr(start, toml.find('"', start) - start));
    };
    p = value("p");
    r = value("r");
    cofactor = value(which == Group::g1 ? "cofactor" : "g2_cofactor");
    const auto element = [&](const std::string& g1, const std::string& g2) {
        return which == Group::g1 ? Element{mod(value(g1), p), 0}
                                  : Element{mod(value(g2 + "0"), p), mod(value(g2 + "1"), p)};
    };
    u_squared = value("u_squared");
    a = element("a", "g2_a");
    b = element("b", "g2_b");
    generator = {element("gx", "g2_x"), element("gy", "g2_y")};
}

Element GroupOracle::product(const Element& x, const Element& y) const {
    return {mod(x[0] * y[0] + u_squared * x[1] * y[1], p), mod(x[0] * y[1] + x[1] * y[0], p)};
}

Affine GroupOracle::add(const Affine& first, const Affine& second) const {
    if (first == Affine{} || second == Affine{}) return first == Affine{} ? second : first;
    const auto plus = [&](const Element& x, int factor, const Element& y) {
        return Element{mod(x[0] + factor * y[0], p), mod(x[1] + factor * y[1], p)};
    };
    const auto& [x1, y1] = first;
    const auto& [x2, y2] = second;
    if (x1 == x2 && plus(y1, 1, y2) == Element{}) return {};
    const Element rise = x1 == x2 ? plus(a, 3, product(x1, x1)) : plus(y2, -1, y1);
    const Element run = x1 == x2 ? plus(y1, 1, y1) : plus(x2, -1, x1), conjugate{run[0], -run[1]};
    const Element slope = product(product(rise, conjugate), {inverse(product(run, conjugate)[0], p), 0});
    const Element x3 = plus(plus(product(slope, slope), -1, x1), -1, x2);
    return {x3, plus(product(slope, plus(x1, -1, x3)), -1, y1)};
}

Affine GroupOracle::multiply(const Big& k, const Affine& point) const {
    Affine total{}, doubled = point;
    for (Big rest = k; rest != 0; rest >>= 1, doubled = add(doubled, doubled))
        if (rest % 2 == 1) total = add(total, doubled);
    return total;
}

Blob GroupOracle::bytes(const Element& element, Form form) const {
    const size_t size = element_bytes(p), shift = form == Form::montgomery ? 8 * size : 0;
    const Blob c0 = little_endian(mod(element[0] << shift, p), size);
    return group.group == Group::g1 ? c0 : c0 + little_endian(mod(element[1] << shift, p), size);
}

Blob GroupOracle::bytes(const Affine& point, Form form) const { return bytes(point[0], form) + bytes(point[1], form); }

Blob GroupOracle::scalar_bytes(const std::vector<Big>& scalars, Form form) const {
    const size_t size = element_bytes(r);
    Blob all;
    for (const Big& k : scalars)
        all = std::move(all) + little_endian(form == Form::plain ? k : mod(k << 8 * size, r), size);
    return all;
}

Blob GroupOracle::multiple(const Big& k, Form form) const { return bytes(multiply(mod(k, r), generator), form); }

Blob GroupOracle::first_multiples(size_t count) const {
    Blob all;
    Affine point{};
    for (size_t i = 0; i < count; ++i) all = std::move(all) + bytes(point = add(point, generator));
    return all;
}

Blob GroupOracle::sum(std::span<const Big> scalars, size_t first) const {
    Big total;
    for (const Big& k : scalars) total += k * ++first;
    return multiple(total);
}

std::vector<Big> GroupOracle::scalars(Random& random, size_t count) const {
    std::vector<Big> all(count);
    for (Big& k : all)
        k = random() % 4 == 0 ? skewed_below(random, r) : mod(from_little_endian(random_bytes(random, 104)), r);
    return all;
}

}  // namespace secant::test
